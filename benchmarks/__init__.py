"""Speed, as ratios to baselines and peers in the same run. See docs/speed.md."""
