//! The arguments that a systemd unit or its environment file gives a component.

use super::flags::shell_words;

/// The arguments of `program` in `ExecStart=`. One that starts with `$` stands for others.
pub fn arguments(text: &str, program: &str) -> Option<Vec<String>> {
    let text = joined(text);
    let commands = text.lines().filter_map(|line| {
        let command = line.strip_prefix("ExecStart")?.trim_start().strip_prefix('=')?;
        let mut words = shell_words(command).into_iter().take_while(|word| word != ";");
        (words.next()?.rsplit('/').next() == Some(program)).then(|| words.collect())
    });
    commands.last()
}

/// The words of the variables through which the kubelet's unit takes its flags, whether an
/// environment file sets them or `Environment=`.
pub fn kubelet_variables(text: &str) -> Option<Vec<String>> {
    let mut arguments: Option<Vec<String>> = None;
    let words = shell_words(&joined(text));
    for (at, word) in words.iter().enumerate() {
        let Some((name, value)) = word.strip_prefix("Environment=").unwrap_or(word).split_once('=')
        else {
            continue;
        };
        let holds_flags = ["ARGS", "OPTS", "FLAGS"].iter().any(|end| name.ends_with(end));
        if name.starts_with("KUBELET_") && holds_flags {
            let own = shell_words(value).into_iter().filter(|word| word != ";");
            let unquoted = words[at + 1..].iter().take_while(|word| *word != ";");
            let unquoted = unquoted.filter(|word| !word.starts_with("KUBELET_")).cloned();
            arguments.get_or_insert_default().extend(own.chain(unquoted));
        }
    }
    arguments
}

/// Each setting on one line. Unlike a shell, systemd goes on past a comment within a setting.
fn joined(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.starts_with(['#', ';']));
    lines.collect::<Vec<_>>().join("\n").replace("\\\n", " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_goes_on_past_comments_and_the_last_one_counts() {
        let unit = "[Service]\r\nExecStart=/bin/etcd --old\r\nExecStart=\r\n\
                    ExecStart = -/bin/etcd \\ \r\n  --a=1 \\\r\n# --b \\\r\n ; why\r\n  --c '2 3'\r\n\
                    ExecStartPost=/bin/etcd --d\r\n";
        assert_eq!(arguments(unit, "etcd").unwrap(), ["--a=1", "--c", "2 3"]);
        assert_eq!(arguments(unit, "kubelet"), None);
    }
}
