accuse:
  plain: "{target}は裏切り者だと思う。"
  disputes_me: "同じカードなのに、{target}のタイルは私と逆。こっちは確かに見たよ。"
vouch:
  plain: "私は{target}を信じる。"
  confirmed: "同じカードで{target}と{about}のタイルが一致してる。2人とも信じるよ。"
  backed_crew: "{target}は、正規クルーだった{about}を防御したよね。信じてよさそう。"
self:
  plain: "私は正規クルーだよ。信じて。"
  thanks: "ありがとう。{plea}"
ask:
  suspect: "{about}、誰が怪しいと思う？"
  vote: "{about}、さっきの投票の理由は？"
  seen: "{about}、何を見たの？"
cause:
  turned_by_look: "さっき見たカード"
  turned_by_tile: "{about}のタイル"
  turned_by_votes: "あの投票"
  turned_by_entry: "{about}の正体"
  turned_by_talk: "{about}の話"
  turned_by_field: "残った顔ぶれ"
gesture:
  accuse: "（{target}を指さす）"
  vouch: "（{target}にうなずく）"
  trial: "（両手を広げてみせる）"
  accused: "（きっぱり首を振る）"
  thanks: "（軽く頭を下げる）"
  taps: "（{about}のカードの「{face}」を指でたたく）"
  shrug: "（肩をすくめる）"
log:
  asked: "{name}が{target}に質問した。"
  told: "{name}が発言した。"
