/// A scan makes and drops millions of small JSON values, which this does faster than the system.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed memory goes back to the system at once, so that the simulation takes the pages' place.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    kubeahead::cli::main()
}
