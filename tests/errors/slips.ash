params { 店名 = "茶馆" }                      # error[WRONG_TYPE]: `rule 店名() -> text { return "茶馆" }`
  # fix: … => $1; setup { say "$2" }
state { 炭 = 3; 水 = 1; 银子 = 0 }
state { 心情 = "好" }                         # error[WRONG_TYPE]: `nth(心情, "…", "…")`
  # fix: … => enum 情绪 { 好; 坏 }; state { 心情 = 好 }; setup { say nth(心情, "高兴", "难过") }
kind 茶 { 产地 = "{self}乡" }                 # error[WRONG_TYPE]: `on 产地() -> text { return "{self}乡" }`
  # fix: 产地 = "{self}乡" => $1 && + setup { for c in 柜 { say "$2" } }
kind kind {}                                  # error[RESERVED_NAME]: would declare a kind
enum 口味 "口味" {}                           # error[SYNTAX]: `enum` takes a name, but no title  # fix: "口味" {} => { 浓; 淡 }
zone 柜 of 茶
setup { 碳 -= 1 }                             # error[UNKNOWN_NAME]: Did you mean `炭` or `水`?
  # fix: $1
  # fix: $2
  # fix: + state { 碳 = 3 }
  # fix: 碳 -= 1 => let 碳 = 3
story 夜航 {
  scene 码头 { choice 等 -> 江新 }            # error[UNKNOWN_NAME]: Did you mean `江心`?
  ending 沉江 {}
  ending 江心 {}
}
policy 慢 = script "等、等"                   # error[UNKNOWN_NAME]: `等 等`
rule draft(n: int) {}
rule drawCards(n: int) {}
setup { draw(1) }                             # error[UNKNOWN_NAME]: Did you mean `drawCards`?
