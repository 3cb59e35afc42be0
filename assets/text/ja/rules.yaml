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
getaway:
  no_room: "「{word}」という部屋はありません。部屋は{first}〜{last}です"
  room_open: 部屋{word}はすでに開いています
  no_line: "「{word}」という列はありません"
  no_card: "「{word}」というカードはありません"
  no_key: "「{word}」はカギではありません"
  not_in_hand: 手札に {word} がありません
  one_copy: 手札に2枚目の {word} がありません
  not_in_loot: 獲得品に {word} がありません
  two_cards: 手札が2枚以上あるときは2枚を提示します
  one_card: 手札が残り1枚なので、提示も1枚です
  no_trap: この提示ではトラップ配置にカードがありません
  calm: 不信爆発には、不信度{level}と交渉人の手札が必要です
  low_distrust: 不信爆発には不信度{level}が必要です
mayday:
  bad_arrows: "オプション「arrows」には1〜{most}の整数を3つ書いてください"
  missing: "「{key}」がありません"
  deal_size: "「deal」には{seats}人それぞれの3枚のカードを書いてください"
  deal_row: "「deal」の席{seat}が「{row}」です。H2枚とI1枚、またはI2枚とH1枚にしてください"
  deal_teams: "「deal」の裏切り者が{found}人です。{seats}人プレイでは{infiltrators}人です"
  bad_first: "「first」には1〜{seats}の席番号を書いてください"
  must_be_true: 正規クルーは見たとおりに示さなければなりません
  no_seat: "「{word}」という席はありません"
  inside: 席{word}はすでにコックピットにいます
  own_cards: 自分のカードは見られません
  no_tiles: 席{looker}には認識タイルが残っていません
  has_seen: 席{looker}は席{target}のカードをすでに見ています
