//! Draws a machine, as text for Mermaid or Graphviz.

use std::fmt::Debug;

use super::{Machine, label, transition::describe_actions, tree::History};

impl<S: Debug, E: Debug, C> Machine<S, E, C> {
    /// A Mermaid state diagram, which GitHub shows in a `mermaid` code block.
    pub fn to_mermaid(&self) -> String {
        let mut lines = vec!["stateDiagram-v2".to_owned()];
        for state in self.outermost() {
            self.mermaid_state(state, &mut lines);
        }
        if self.anywhere.edges().next().is_some() {
            lines.push("    state \"any state\" as any".into());
        }
        lines.push(format!("    [*] --> s{}", self.initial));
        for (from, to, words) in self.arrows() {
            let from = from.map_or("any".into(), |from| format!("s{from}"));
            let colon = if words.is_empty() { "" } else { " : " };
            lines.push(format!("    {from} --> s{to}{colon}{}", mermaid_text(&[words])));
        }
        lines.join("\n") + "\n"
    }

    fn mermaid_state(&self, state: usize, lines: &mut Vec<String>) {
        let node = &self.tree.nodes[state];
        let indent = "    ".repeat(node.path.len());
        let head = format!("{indent}state \"{}\" as s{state}", mermaid_text(&self.caption(state)));
        let Some(first) = node.children.first() else { return lines.push(head) };
        lines.push(head + " {");
        for &child in &node.children {
            self.mermaid_state(child, lines);
        }
        lines.push(format!("{indent}    [*] --> s{first}\n{indent}}}"));
    }

    /// A graph for Graphviz: `dot -Tsvg machine.dot`.
    pub fn to_dot(&self) -> String {
        let head = "digraph {\n    compound=true; newrank=true; nodesep=0.6\n    node [shape=box, style=rounded]\n    start [shape=point]";
        let mut lines = vec![head.to_owned()];
        for state in self.outermost() {
            self.dot_state(state, &mut lines);
        }
        if self.anywhere.edges().next().is_some() {
            lines.push("    any [label=\"any state\", style=\"rounded,dashed\"]".into());
        }
        // Graphviz joins nodes only. An arrow of a parent goes to the point in it, and is cut at its frame.
        let cut = |end: &str, state: usize, other: Option<usize>| {
            let outside = other.is_none_or(|other| {
                !self.tree.holds(state, other) && !self.tree.holds(other, state)
            });
            let framed = outside && !self.tree.nodes[state].children.is_empty();
            if framed { format!(", {end}=cluster{state}") } else { String::new() }
        };
        lines.push(format!(
            "    start -> s{} [label=\"\"{}]",
            self.initial,
            cut("lhead", self.initial, None)
        ));
        for (from, to, words) in self.arrows() {
            let (tail, head) = (
                from.map(|from| cut("ltail", from, Some(to))).unwrap_or_default(),
                cut("lhead", to, from),
            );
            let from = from.map_or("any".into(), |from| format!("s{from}"));
            lines.push(format!(
                "    {from} -> s{to} [label=\" {} \"{tail}{head}]",
                dot_text(&[words])
            ));
        }
        lines.join("\n") + "\n}\n"
    }

    fn dot_state(&self, state: usize, lines: &mut Vec<String>) {
        let node = &self.tree.nodes[state];
        let (indent, caption) = ("    ".repeat(node.path.len()), dot_text(&self.caption(state)));
        let Some(first) = node.children.first() else {
            return lines.push(format!("{indent}s{state} [label=\"{caption}\"]"));
        };
        lines.push(format!(
            "{indent}subgraph cluster{state} {{\n{indent}    label=\"{caption}\"; style=rounded"
        ));
        lines.push(format!("{indent}    s{state} [shape=point]"));
        for &child in &node.children {
            self.dot_state(child, lines);
        }
        lines.push(format!("{indent}    s{state} -> s{first}\n{indent}}}"));
    }

    fn outermost(&self) -> impl Iterator<Item = usize> {
        (0..self.tree.nodes.len()).filter(|&state| self.tree.nodes[state].parent.is_none())
    }

    /// The transitions that change the state, with their words.
    fn arrows(&self) -> impl Iterator<Item = (Option<usize>, usize, String)> {
        let own = self.conduct.iter().enumerate().map(|(state, conduct)| (Some(state), conduct));
        own.chain([(None, &self.anywhere)]).flat_map(|(from, conduct)| {
            conduct.edges().filter_map(move |edge| Some((from, edge.to?, edge.describe())))
        })
    }

    /// A state's name, then a line for each thing that it does.
    fn caption(&self, state: usize) -> Vec<String> {
        let (node, conduct) = (&self.tree.nodes[state], &self.conduct[state]);
        let history = match node.history {
            Some((History::Shallow, _)) => " (history)",
            Some((History::Deep, _)) => " (deep history)",
            None => "",
        };
        let mut lines = vec![label(&node.name) + history];
        for (moment, actions) in
            [("entry", &conduct.entry), ("tick", &conduct.tick), ("exit", &conduct.exit)]
        {
            lines.extend(describe_actions(actions).map(|words| format!("on {moment} {words}")));
        }
        lines.extend(
            conduct.sent.iter().filter(|edge| edge.to.is_none()).map(|edge| edge.describe()),
        );
        lines
    }
}

/// Whatever Mermaid could take for syntax, HTML or Markdown becomes a character code.
fn mermaid_text(lines: &[String]) -> String {
    let escape = |line: &String| {
        let mut text = String::new();
        for (at, c) in line.char_indices() {
            let in_word = |side: Option<char>| side.is_some_and(char::is_alphanumeric);
            let plain = match c {
                '_' => {
                    in_word(line[..at].chars().next_back())
                        && in_word(line[at + 1..].chars().next())
                }
                // Mermaid finds `direction LR` anywhere in a line.
                ' ' => !line
                    .get(at.saturating_sub(9)..at)
                    .is_some_and(|word| word.eq_ignore_ascii_case("direction")),
                _ => c.is_alphanumeric() || ",.()".contains(c),
            };
            if plain { text.push(c) } else { text += &format!("#{};", u32::from(c)) }
        }
        text
    };
    lines.iter().map(escape).collect::<Vec<_>>().join("<br>")
}

fn dot_text(lines: &[String]) -> String {
    let escape =
        |line: &String| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    lines.iter().map(escape).collect::<Vec<_>>().join("\\n")
}
