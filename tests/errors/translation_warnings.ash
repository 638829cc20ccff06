game g {
  state { coins = 3 }
  command go "Go" { say "You have {coins} coins."; say "Pay {coins}"; say "Lose {coins}" }
}
# @zh "You have {coins} coins." = 你有 {coin} 枚金币。  # warning[WRONG_INSERTIONS]: `{coins}`  # fix: {coin} => {coins}
# @zh "Pay {coins}" = 付钱  # warning[WRONG_INSERTIONS]: leaves out  # fix: 付钱 => 付钱{coins|}
# @ru "Lose {coins}" = {coins} {coins|а|б}  # warning[WRONG_INSERTIONS]: has 3  # fix: |б} => |б|в}
# @ja "Pay {coins}" = ｛coins｝払う  # warning[WRONG_INSERTIONS]: Full-width  # fix: ｛coins｝ => $1
# @zh "Walk" = 走  # warning[STALE_TRANSLATION]: no such text  # fix: "Walk" => "Go"
