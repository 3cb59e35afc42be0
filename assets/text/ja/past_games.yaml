tabs:
  all: すべて
  unfinished: 中断中
  wins: 陣営別の戦績
empty:
  all: まだ記録がありません。遊んだゲームはすべてここに残ります。
  unfinished: 中断しているゲームはありません。
  wins: ゲームを最後まで遊ぶと、ここに戦績が並びます。
drop: 記録ファイルは、このウィンドウにドロップしても開けます。
count:
  one: 全1件
  other: "全{count}件"
reading: 読み込み中…
still_reading: "読み込み中（残り{left}件）"
date: "{year}年{month}{day}日 {time}"
no_date: 日時不明
months: {1: 1月, 2: 2月, 3: 3月, 4: 4月, 5: 5月, 6: 6月, 7: 7月, 8: 8月, 9: 9月, 10: 10月, 11: 11月, 12: 12月}
won: "{side}の勝ち"
unfinished: 中断中
abandoned: 中止
damaged: 読み込めません
moves:
  one: 1手
  other: "{count}手"
practice: "練習・{moves}"
resigned: "{moves}で投了"
resume: 再開
replay: 感想戦
delete: この記録を削除
total: 通算
tally: "{games}戦{wins}勝"
by_name: 決着したゲームを名前ごとに集計しています。CPUは強さ別で、練習は含みません。
bot:
  random: CPU（ランダム）
  easy: CPU（よわい）
  normal: CPU（ふつう）
  hard: CPU（つよい）
which: "『{game}』{date}（{names}）"
which_file: "ファイル：{file}"
keep: やめておく
ask:
  delete:
    title: この記録を削除しますか？
    text: "{game}\n削除すると、元には戻せません。"
    "yes": 削除する
  abandon:
    title: ゲームを中止して振り返りますか？
    text: "{game}\n感想戦ではすべての秘密が明かされるため、続きは二度と遊べなくなります。全員の了解を得てください。"
    "yes": 中止して感想戦へ
not_deleted: 削除できませんでした
not_abandoned: ゲームを中止できませんでした
unsaved: "ファイルを保存できませんでした（{cause}）。まだ続きを遊べるため、秘密は公開しません。"
