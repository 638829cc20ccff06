"""From the syntax tree to the model: `use`, `amend`, `set`, names, types and purity."""
