face:
  honest: 正規クルー
  infiltrator: 裏切り者
card:
  middle: "{owner}の中央のカード"
  side: "{owner}の{neighbour}側のカード"
claim:
  forced: 正規クルーは、見たとおりのタイルを置く決まりです。
  convicts: "ここで「{other}」を置くと正体が全員にばれますが、「{best}」ならばれません。"
  exposes: "「{other}」を置くと本当の顔ぶれが最有力になりますが、「{best}」なら疑いはよそに向いたままです。"
  hides: "裏切り者の顔ぶれを見抜かれる見込みは、「{best}」なら約{low}%、「{other}」だと約{high}%です。"
  promotes: "「{other}」より「{best}」を置くほうが、機長選びで裏切り者が有利になります。"
  misleads: "「{other}」より「{best}」を置くほうが、見当違いの推理が残り、隠れみのになります。"
  mixes: "「{best}」でも「{other}」でも手がかりはほぼ同じなので、使い分けると読まれにくくなります。"
look:
  fresh: "{card}にはまだタイルがなく、いちばん多くのことがわかります。"
  check: "{card}を見れば、すでにあるタイルの真偽も確かめられます。"
  cover: "正規クルーなら{card}を選ぶ場面なので、同じようにすれば怪しまれません。"
  harmless: "{card}なら、選び方も自然で、相手に与える手がかりも少なくて済みます。"
vote:
  proven_punch: "タイルから{holder}は裏切り者と確定しているので、通してはいけません。"
  proven_protect: "タイルから{holder}は正規クルーと確定しているので、安心して機長を任せられます。"
  protect: "正規クルーである見込みは{holder}が約{chance}%で、代わりに通る{rival}は約{rival_chance}%しかありません。"
  punch: "正規クルーである見込みは{holder}が約{chance}%にとどまり、代わりに通る{rival}は約{rival_chance}%です。"
  yourself: "{holder}が正規クルーである見込みは約{chance}%なので、攻撃して自分の枠を残すほうが確実です。"
  close_protect: "きわどいところですが、{holder}を防御するほうが機長選びは少し安全です。"
  close_punch: "きわどいところですが、{holder}を攻撃するほうが機長選びは少し安全です。"
plot:
  swing_protect: "この1票で{holder}を通せれば、裏切り者が機長の座に近づきます。"
  swing_punch: "この1票で{holder}を落とせれば、裏切り者が通る枠を残せます。"
  blend_protect: "正規クルーなら{holder}を防御する場面なので、攻撃すると怪しまれます。"
  blend_punch: "正規クルーなら{holder}を攻撃する場面なので、防御すると怪しまれます。"
  muddle_protect: "{holder}を防御しておくと、誰が仲間なのか読まれにくくなります。"
  muddle_punch: "{holder}を攻撃しておくと、誰が仲間なのか読まれにくくなります。"
ask:
  reveals: "{looker}に{target}のカードを見てもらうと、裏切り者をいちばん絞り込めます。"
  settled: "{played}の正体はもう確定しているので、{looker}に{target}のカードを見てもらうほうが役立ちます。"
  unreliable: "{played}が正規クルーである見込みは約{chance}%しかないので、{looker}に{target}のカードを見てもらうほうが役立ちます。"
admit:
  proven: "タイルから{played}は裏切り者と確定していますが、{best}なら約{chance}%の見込みで正規クルーです。"
  proven_both: "タイルから、{played}は裏切り者、{best}は正規クルーと確定しています。"
  certain: "タイルから{best}は正規クルーと確定しているので、安心して入室させられます。"
  safer: "正規クルーである見込みは{best}が約{chance}%で、{played}は約{played_chance}%しかありません。"
  safest: "{best}が正規クルーである見込みは約{chance}%で、外にいる人の中でいちばん安全です。"
  keeps_looks: "{best}が正規クルーである見込みは約{chance}%で、先に入れておけば、役に立つカード確認をあとに残せます。"
