params { endless = spin() }
rule spin() -> int {
  for i in 0..100000 {}                       # error[FAULT]: limit  # fix: 0..100000 => 0..100
  return 0
}
