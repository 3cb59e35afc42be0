night: 2人で連戦します。1戦ごとに役を交代し、勝ち数の多いほうが優勝です。
trusting:
  title: お人よし賞
  reason: セーフティーに置かれたトラップを、いちばん多く開いた人へ
  tally: {one: "合計1枚", other: "合計{count}枚"}
double_bluff:
  title: 裏の裏賞
  reason: 正直に出した獲得品を、いちばん多く見送らせた人へ
  tally: {one: "合計1枚", other: "合計{count}枚"}
hunch:
  title: 第六感賞
  reason: いちばん多い候補から人質を見つけた人へ
  story: "候補の{rooms}部屋から、{room}の人質を見つけた。"
  room: "部屋{room}"
getaway:
  title: 最速逃走賞
  reason: いちばん早く逃げきった人へ
  story: "ターン{turn}の{offer}回目で、{car}に乗って逃げた。"
read:
  title: 名推理賞
  reason: ウソを見事に見抜いた人へ
lie:
  title: 大胆なウソ賞
  reason: いちばん思いきったウソのカードへ
opened: "ターン{turn}で{negotiator}が{slot}に置いた{card}を、{criminal}は開いた。"
left: "ターン{turn}で{negotiator}が{slot}に置いた{card}を、{criminal}は見送った。"
