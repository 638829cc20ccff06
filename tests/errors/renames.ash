state { coins = 1; mood = 0; fame = 0; rename = 0 }
rename gold to cash
rename cash to coins
rename temper to moood                        # error[UNKNOWN_NAME]: Nothing in this spec is called `moood`  # fix: mood
rename fame to fame                           # error[BAD_RENAME]: The two names are the same  # fix: fame to fame => glory to fame
rename mood to fame                           # error[BAD_RENAME]: There is still a  # fix: renown
story inn {
  scene door { choice ask -> hall; choice beg -> hall }
  scene hall { choice plead { rename += coins + mood + fame } -> door }
}
rename ask to plead
