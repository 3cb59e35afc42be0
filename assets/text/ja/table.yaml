secrets: 自分の秘密
help: 遊び方
menu: メニュー
board: 盤面を見る
close_up: アップに戻る
hint: ヒント：上級者ならどうするかを表示します。使ったことは感想戦に残ります。
hint_later: ヒントは自分の番に使えます。
not_now: 演出が終わるまでお待ちください。
continue: 次へ
your_move: 手番を始める
pass_to: "{name}に渡す"
close: 閉じる
ok: OK
log: これまでの経過
log_empty: まだ何も起きていません。
crew:
  gold: 金の星
  blue: 青い月
  pink: ピンクの花
  green: 緑の葉
  violet: 紫のダイヤ
  orange: オレンジの稲妻
  charcoal: 黒いイカリ
  sky: 水色のハート
take_back: 取り消す
stale: その場面はもう終わっています。
not_asked: いまはこの席の番ではありません。
too_soon: 少しお待ちください。迷ったかどうかがわからないよう、全員が同じだけ待ちます。
entry: "{text}{detail}"
level:
  random: ランダム
  easy: よわい
  normal: ふつう
  hard: つよい
aside:
  peeked: "{name}の秘密が開かれた。"
  phone: "{name}の秘密がスマホに届いた。"
  hinted: "{name}がヒントを見た。"
  resigned: "{name}が投了した。"
  substituted: "{name}の席をCPU（{level}）が引き継いだ。"
  returned: "{name}が席に戻った。"
describe:
  events: 直前の動き
  options: 選べる手
  option: "{move}：{label}"
  noted: "{move}：{label}（{note}）"
  barred: "{move}：{label}（選べません：{reason}）"
