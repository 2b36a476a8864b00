<?xml version="1.0" encoding="UTF-8"?>
<chat-tab-list>
  <chat-tab name="メインタブ">
    <chat from="u1" name="灰原 透 (はいばら とおる)" timestamp="1768039200000">CCB&lt;=67-10 【目星】 よく見る</chat>
    <chat from="System-BCDice" originFrom="u1" name="Cthulhu : 灰原 透 (はいばら とおる)" tag="system dicebot" timestamp="1768039200001">(1D100&lt;=57) ＞ 3 ＞ 決定的成功/スペシャル</chat>
    <chat from="u1" name="灰原　透" timestamp="1768039260000">2 CCB&lt;=45 拳銃</chat>
    <chat from="u2" name="KP" timestamp="1768039260000">どうぞ</chat>
    <chat from="System-BCDice" originFrom="u1" name="Cthulhu : 灰原　透" tag="system dicebot" timestamp="1768039260001">#1 (1D100&lt;=45) ＞ 97 ＞ 致命的失敗
#2 (1D100&lt;=45) ＞ 30 ＞ 成功</chat>
  </chat-tab>
  <chat-tab name="雑談">
    <chat from="u1" name="灰原 透" timestamp="1768039320000">CCB&lt;=40 登攀</chat>
    <chat from="System-BCDice" originFrom="u1" name="Cthulhu : 灰原 透" tag="system" timestamp="1768039320001">🎲(1D100&lt;=40) → 12 → 成功</chat>
  </chat-tab>
</chat-tab-list>
