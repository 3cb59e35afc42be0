title: パズル
solved: 正解済み
unsaved: "この結果を保存できませんでした：{cause}"
drill:
  title: 次の一手
  about: 自分のミスが、良い手を見つけるまで出題されます。コーチのコツも1問ずつあります。
  reviewing: 過去のゲームを解析しています…
  waiting: {one: "残り1問", other: "残り{count}問"}
  all_done: すべて正解しました。
  previous_player: 前のプレイヤー
  next_player: 次のプレイヤー
  idea: "コーチのコツ（{role}）"
  mistake: "{others}戦、{occasion}"
  own: "自分のミス（{role}）"
  played: "選んだ手：{move}"
  task: 良い手を見つけてください。
  task_again: ミスをした場面です。良い手は？
  right: 良い手です
  wrong: もう一歩
  done: この問題はクリアです。
  comes_back: この問題は、また出題されます。
  next: 次の問題
  leave: パズルに戻る
