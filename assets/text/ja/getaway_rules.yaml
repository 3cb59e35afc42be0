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
