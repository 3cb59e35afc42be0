night: 毎回カードを配り直して連戦します。勝った陣営の全員に1勝がつきます。
punched:
  title: ぬれぎぬ賞
  reason: 正規クルーなのに、いちばん多く攻撃された人へ
  story: "正規クルーなのに、{voters}人中{votes}人に攻撃された。"
  tally: {one: "攻撃は合計1票", other: "攻撃は合計{count}票"}
open_door:
  title: おもてなし賞
  reason: 裏切り者をコックピットに招き入れた人へ
  story: "裏切り者の{name}に扉を開けてしまった。"
safe_hands:
  title: 名門番賞
  reason: コックピットの扉で、いちばん多く正しく選んだ人へ
  story: "正規クルーの{name}を選んで扉を開けた。"
  tally: {one: "正解は1回", other: "正解は{count}回"}
disguise:
  title: 名演技賞
  reason: いちばん信じられた裏切り者へ
  voted: "裏切り者なのに、投票で「{status}」を勝ち取った。"
  let_in: "裏切り者なのに、{name}に扉を開けてもらった。"
read:
  title: 名推理賞
  reason: 仲間がだまされる中、裏切り者を見抜いた人へ
  story:
    one: "正規クルー1人が守った裏切り者の{name}を攻撃した。"
    other: "正規クルー{count}人が守った裏切り者の{name}を攻撃した。"
lie:
  title: 大胆なウソ賞
  reason: いちばん効いたウソのタイルへ
votes: "{voters}人中{votes}人"
saw: 見たカード
said: 置いたタイル
voted: 投票の結果
let_in: 入室
