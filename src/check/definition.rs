//! The form of a check file.

use std::{borrow::Cow, collections::BTreeMap};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::{
    Adjustments, Confidence, Example, Recipe, Stage,
    cel::{Expression, Scope},
    native::Native,
    reads::Reads,
    template::Template,
    weigh,
};
use crate::{
    evidence::{Distribution, Input},
    report::{Phase, Severity},
    version::Window,
};

/// A check file. docs/writing-a-check.md describes each field.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// The file's name.
    #[serde(skip)]
    pub id: String,
    /// The name of the file's folder.
    #[serde(skip)]
    pub area: String,
    /// It ships inside the binary.
    #[serde(skip)]
    pub is_built_in: bool,
    /// The Rust code behind the cases that have no `match`.
    #[serde(skip)]
    pub native: Option<&'static Native>,
    pub title: String,
    pub why: String,
    pub looks_at: String,
    pub references: Vec<String>,
    #[serde(default)]
    pub facts: BTreeMap<String, Fact>,
    pub cases: Vec<Case>,
    #[serde(default)]
    pub examples: Vec<Example>,
}

/// A small set of values collected while reading, for use once everything is read.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub reads: Reads,
    #[schemars(with = "String")]
    pub collect: Expression,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    #[schemars(with = "String")]
    pub(super) name: Spanned<String>,
    #[serde(default)]
    pub reads: Reads,
    /// What a native case must have read whole before its hits can be trusted.
    #[serde(default)]
    pub needs: Reads,
    origins: Option<Vec<OriginName>>,
    #[serde(default)]
    pub timeline: Vec<Stage>,
    #[serde(default)]
    pub distributions: Vec<Distribution>,
    /// It bites only where a node under the object makes this move, and at that release.
    pub on_move: Option<String>,
    #[schemars(with = "Option<String>")]
    pub applies: Option<Expression>,
    #[serde(rename = "match")]
    #[schemars(with = "Option<String>")]
    pub condition: Option<Expression>,
    #[schemars(with = "Option<String>")]
    pub confirm: Option<Expression>,
    #[schemars(with = "Option<String>")]
    #[serde(rename = "subject")]
    pub(super) key: Option<Template>,
    #[schemars(with = "String")]
    pub message: Template,
    #[schemars(with = "String")]
    pub fix: Template,
    /// The fix in general terms, for the manual, where `fix` says little until it is filled in.
    advice: Option<String>,
    pub edit: Option<Recipe>,
    #[serde(default)]
    pub summary: bool,
    phase: Option<Phase>,
    at_most: Option<Severity>,
    past: Option<Severity>,
    #[serde(default)]
    only_when_crossed: bool,
    #[serde(default)]
    guess: bool,
    provider_mends: Option<bool>,
    pub when_unseen: Option<String>,
    /// What is unseen belongs to the control plane, so where a provider runs that it cannot block.
    #[serde(default)]
    pub of_control_plane: bool,
    pub essential: Option<Essential>,
}

/// When the case cannot do without a source, so that `--without` leaves a gap.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Essential {
    #[schemars(with = "String")]
    pub when: Expression,
    /// Why the source matters on this cluster.
    #[schemars(with = "String")]
    pub because: Template,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "Origin")]
enum OriginName {
    Live,
    LastApplied,
    Helm,
    File,
}

/// The forms of an object that a case looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Origins {
    pub live: bool,
    pub last_applied: bool,
    pub helm: bool,
    /// An object in a manifest among the files.
    pub file: bool,
}

impl Origins {
    pub const LIVE: Self = Self { live: true, last_applied: false, helm: false, file: false };
    pub const FILE: Self = Self { live: false, file: true, ..Self::LIVE };
    pub const HELM: Self = Self { live: false, helm: true, ..Self::LIVE };
    pub const LAST_APPLIED: Self = Self { live: false, last_applied: true, ..Self::LIVE };

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.live && other.live
            || self.last_applied && other.last_applied
            || self.helm && other.helm
            || self.file && other.file
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            live: self.live || other.live,
            last_applied: self.last_applied || other.last_applied,
            helm: self.helm || other.helm,
            file: self.file || other.file,
        }
    }

    /// Whether a case that wants these forms has seen one. The last-applied form comes with the live.
    pub fn meets(self, seen: Self) -> bool {
        self.overlaps(seen) || self.last_applied && seen.live
    }
}

impl Check {
    /// A case's timeline, or every stage in the table behind it.
    pub fn stages<'a>(&self, case: &'a Case) -> Cow<'a, [Stage]> {
        match self.native {
            Some(native) if case.timeline.is_empty() => Cow::Owned((native.stages)(case.name())),
            _ => Cow::Borrowed(&case.timeline),
        }
    }

    /// The worst that a case could find in this window. None where it has no bearing on it.
    pub fn worst(&self, case: &Case, window: Window) -> Option<Severity> {
        let adjustments = case.adjustments(Confidence::Current, false);
        weigh(&self.stages(case), window, adjustments).map(|weight| weight.severity)
    }

    /// The facts that a case uses. One that it also tests with `known` is not required.
    pub fn facts_of<'a>(
        &'a self,
        case: &'a Case,
    ) -> impl Iterator<Item = (&'a str, &'a Fact, bool)> {
        self.facts.iter().filter_map(|(name, fact)| {
            let uses =
                |root| case.expressions().any(|expression| expression.mentions(root, &[name]));
            let optional = uses("known");
            (optional || uses("facts")).then_some((name.as_str(), fact, !optional))
        })
    }
}

impl Case {
    pub fn name(&self) -> &str {
        &self.name.value
    }

    pub fn advice(&self) -> String {
        self.advice.as_ref().map_or_else(|| self.fix.outline(), |advice| advice.trim().to_owned())
    }

    pub fn origins(&self) -> Origins {
        match &self.origins {
            Some(origins) => Origins {
                live: origins.contains(&OriginName::Live),
                last_applied: origins.contains(&OriginName::LastApplied),
                helm: origins.contains(&OriginName::Helm),
                file: origins.contains(&OriginName::File),
            },
            None if self.condition.is_some() => Origins::LIVE.or(Origins::HELM).or(Origins::FILE),
            None => Origins::LIVE,
        }
    }

    /// Whether its expressions rely on the list of nodes.
    pub fn uses_nodes(&self) -> bool {
        let uses =
            |field| self.expressions().any(|expression| expression.mentions("cluster", &[field]));
        uses("nodes") || uses("oldestKubelet")
    }

    pub fn phase(&self) -> Phase {
        let of_view = || self.reads.iter().filter_map(Input::view).map(|view| view.phase).min();
        let of_move = self.on_move.as_ref().map(|_| Phase::Nodes);
        self.phase.or(of_move).or_else(of_view).unwrap_or(Phase::ControlPlane)
    }

    /// `provided` says that the distribution replaces the object during the upgrade.
    pub fn adjustments(&self, confidence: Confidence, provided: bool) -> Adjustments {
        Adjustments {
            confidence: if self.guess { confidence.max(Confidence::Guess) } else { confidence },
            mended: provided && self.provider_mends.unwrap_or(true),
            at_most: self.at_most,
            past: self.past,
            only_when_crossed: self.only_when_crossed,
        }
    }

    /// What tells one problem from another on the same object. Cases that state the same key
    /// describe the same problem, and become one finding.
    pub fn key_of(&self, item: &Value) -> Result<String, String> {
        if let Some(template) = &self.key {
            return template.render_whole(&Scope::new().with("item", item));
        }
        let name = item.get("name").unwrap_or(item);
        Ok(format!("{} {name}", self.name()))
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let conditions = [&self.applies, &self.condition, &self.confirm].into_iter().flatten();
        let words = self.message.expressions().chain(self.fix.expressions());
        let edit = self.edit.iter().flat_map(|it| it.reasons().chain(it.step_expressions()));
        conditions
            .chain(words)
            .chain(edit)
            .chain(self.essential.iter().flat_map(Essential::expressions))
    }
}

impl Essential {
    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        [&self.when].into_iter().chain(self.because.expressions())
    }
}
