title: ゲーム会
round: "第{number}戦（全{games}戦）"
game: "第{number}戦"
resume: "第{number}戦を再開"
next_game: 次のゲームへ
one_more: 延長戦
awards: 表彰式へ
awards_so_far: ここまでの表彰
ready: "{onward} {ready}/{phones}"
progress:
  over: {one: "全1戦", other: "全{count}戦"}
  under_way: "{games}戦中{played}戦が終了"
lead:
  over: {one: "{names}の優勝！", other: "{names}が同点優勝！"}
  under_way: {one: "{names}がトップ", other: "{names}がトップ"}
many_lead:
  over: "{count}人が同点優勝！"
  under_way: "{count}人がトップ"
level: {over: 引き分け！, under_way: 全員が横並び}
menu:
  games: 対戦数
  timer: 議論タイマー
  "off": なし
  seconds: "{n}秒"
  minutes: "{n}分"
  begin: ゲーム会を始める
  nights: これまでのゲーム会
  go_on: "続きから：{progress}"
  reading: 記録を読み込んでいます…
  none: 最後には表彰式があります。途中でやめても、ここから続けられます。
standings:
  title: 順位表
  wins: 勝ち数
  too_soon: まず1戦を終えてください。
  told: {one: "{place}位、{name}、1勝。", other: "{place}位、{name}、{count}勝。"}
  missing:
    one: 記録がないか壊れているため、1戦を数えていません。
    other: "記録がないか壊れているため、{count}戦を数えていません。"
award:
  goes_to: "{prize}は{name}！"
  level: {one: "{tally}（ほか1人と同数）", other: "{tally}（ほか{count}人と同数）"}
show:
  goes_to: 受賞者は…
  last: {over: そして、優勝は…, under_way: そして、現在のトップは…}
  moment: "第{number}戦の名場面"
  reveal: 発表
  next: 次へ
  skip: まとめて見る
poster:
  of: "{game}　{date}"
  story: "第{number}戦。{story}"
  none: 受賞者はいません。
  save: 画像を保存
  saved: 画像を保存しました
  saved_at: "保存先：{file}"
  unsaved: 画像を保存できませんでした
  refused: "どのフォルダーにも書き込めません（{cause}）。表彰は「ゲーム会」に残るので、あとでやり直せます。"
timer:
  left: "議論は残り{seconds}秒です。"
  wrap_up: 時間です！話をまとめて、決めましょう。
  up: 時間です！
