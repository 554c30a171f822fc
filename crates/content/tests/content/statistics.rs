//! Goodness of fit.

const DRAWS: usize = 100_000;

/// Whether `draw`, which gives an index, follows `weights`, by Pearson's test at about one false
/// alarm in 30,000. Outcomes that are too rare for it are pooled.
pub fn follows(weights: &[f64], mut draw: impl FnMut() -> usize) -> bool {
    let mut counts = vec![0.0; weights.len()];
    (0..DRAWS).for_each(|_| counts[draw()] += 1.0);
    if counts.iter().zip(weights).any(|(&count, &weight)| count > 0.0 && weight == 0.0) {
        return false;
    }
    let scale = DRAWS as f64 / weights.iter().sum::<f64>();
    let (mut sum, mut freedom, mut found, mut expected) = (0.0, -1.0, 0.0, 0.0);
    for (count, weight) in counts.iter().zip(weights) {
        (found, expected) = (found + count, expected + weight * scale);
        if expected >= 10.0 {
            sum += f64::powi(found - expected, 2) / expected;
            (freedom, found, expected) = (freedom + 1.0, 0.0, 0.0);
        }
    }
    // Wilson and Hilferty: the cube root of χ² over its degrees of freedom is nearly normal.
    let variance: f64 = 2.0 / (9.0 * freedom);
    (f64::cbrt(sum / freedom) - (1.0 - variance)) / variance.sqrt() < 4.0
}

/// Whether `draw` follows `density`, in 100 bins between `low` and `high`.
pub fn has_density(
    [low, high]: [f64; 2],
    density: impl Fn(f64) -> f64,
    mut draw: impl FnMut() -> f32,
) -> bool {
    let width = (high - low) / 100.0;
    let at = |bin: u32, step: u32| low + (f64::from(bin) + (f64::from(step) + 0.5) / 32.0) * width;
    let mass = |bin| (0..32).map(|step| density(at(bin, step))).sum();
    let weights: Vec<f64> = (0..100).map(mass).collect();
    follows(&weights, || ((f64::from(draw()) - low) / width).clamp(0.0, 99.0) as usize)
}

#[test]
fn a_bias_of_one_in_twenty_is_noticed() {
    let mut random = osdl_content::Random::new(1);
    assert!(!follows(&[1.0, 1.05], || random.range(0..2)));
    assert!(!has_density([-6.0, 6.0], |x| (-x * x / 2.0).exp(), || random.normal(0.0, 1.05)));
}
