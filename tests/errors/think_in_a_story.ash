story tale {
  scene gate { choice go "Go" -> home }
  ending home {}
}
policy deep = think 9                         # error[MISSING]: `for ending == home`  # fix: think 9 => think 9 for ending == home
