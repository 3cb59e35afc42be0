over: ゲームはすでに終わっています
empty_move: 手が空です
wrong_step: "ここは席{seat}が {verbs} を行う場面です"
verbs: "{first} か {second}"
wrong_words: "{example} のように書いてください"
unknown_option: "オプション「{option}」はありません。このゲームにあるのは {known} です"
bad_choice: "オプション「{option}」に「{value}」は使えません。選べるのは {choices} です"
seat_count:
  one: "このゲームは{least}人用です（{seats}人になっています）"
  other: "このゲームは{least}〜{most}人用です（{seats}人になっています）"
