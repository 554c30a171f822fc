//! Orders predicates so that each is settled before those that depend on it.

/// For each predicate, the rank of its group of predicates that all depend on each other. `needs` lists what each
/// depends on directly, and a group ranks above all that it needs.
///
/// Kosaraju's two searches, without recursion, since a chain of rules may be thousands long.
pub(super) fn rank(needs: &[Vec<usize>]) -> Vec<usize> {
    let mut needed_by = vec![Vec::new(); needs.len()];
    for (user, needs) in needs.iter().enumerate() {
        needs.iter().for_each(|&need| needed_by[need].push(user));
    }
    let mut ranks = vec![None; needs.len()];
    for (rank, root) in finishing_order(&needed_by).into_iter().rev().enumerate() {
        let mut stack = vec![root];
        while let Some(predicate) = stack.pop() {
            if ranks[predicate].is_none() {
                ranks[predicate] = Some(rank);
                stack.extend(&needs[predicate]);
            }
        }
    }
    ranks.into_iter().flatten().collect()
}

fn finishing_order(edges: &[Vec<usize>]) -> Vec<usize> {
    let (mut seen, mut order) = (vec![false; edges.len()], Vec::new());
    let mut stack: Vec<_> = (0..edges.len()).map(|node| (node, false)).collect();
    while let Some((node, finished)) = stack.pop() {
        if finished {
            order.push(node);
        } else if !std::mem::replace(&mut seen[node], true) {
            stack.push((node, true));
            stack.extend(edges[node].iter().map(|&next| (next, false)));
        }
    }
    order
}
