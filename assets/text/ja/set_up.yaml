players: プレイヤー
order: 席は時計回りです。実際の並び順に合わせてください。
roles: 名前や顔を選ぶと変更できます。
seat: 席{seat}
name: 名前を入力
human: 人間
bot: CPU
bot_hint: この席はCPUが担当します。CPUが使う情報は、人間のプレイヤーと同じです。
level:
  easy: よわい
  normal: ふつう
  hard: つよい
level_hint:
  easy: 初心者らしいミスをします。はじめてのゲームにおすすめです。
  normal: 手堅くプレイし、ブラフも使いますが、つけ入る隙はあります。
  hard: 手がかりをすべて考え合わせ、読みにくいブラフを仕掛けてきます。
earlier: 1つ前の席へ
later: 1つ後の席へ
remove: このプレイヤーを外す
add: プレイヤーを追加
swap: 交代
swap_hint: 席と陣営を入れ替えます。
portrait: 顔と色を選ぶ
chosen: 選択中
swap_with: 席{seat}と交代
house_rules: ハウスルール
voting: 投票のしかた
way:
  hands: 挙手
  ballot: 秘密投票
way_hint:
  hands: 合図に合わせて全員が同時に手を出し、1人がまとめて入力します。パソコンを回さないので、テンポよく進みます。
  ballot: 1人ずつカーテンの中で投票し、最後に一斉に公開します。パソコンを回す回数はかなり増えます。
learn: 練習ゲーム
start: ゲーム開始
at_seat: "席{seat}：{problem}。"
undrawable:
  one: 名前のうち1文字はフォントにないため、文字コードで表示されます
  other: "名前のうち{count}文字はフォントにないため、文字コードで表示されます"
rules_reset: "{seats}人では使えないハウスルールがあったため、標準の値に戻しました。"
shared: "{humans}人でこのパソコンを回して遊びます。秘密を見る前には、必ずカーテンが閉まります。"
alone: "{name}が1人でCPUと遊びます。カーテンは出ません。"
watch: 全員がCPUなので、観戦だけになります。
names:
  gold: アカリ
  blue: ソウタ
  pink: チカ
  green: ダイチ
  violet: エマ
  orange: レン
  charcoal: ゲン
  sky: ハナ
