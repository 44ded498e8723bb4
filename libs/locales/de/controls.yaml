# Courtesy, and phrases that are a message in themselves.
# One that ends in "nicht" or "das" closes its clause, or "bitte nicht die erste" would be a no and then a pick.

words:
  thanks: >-
    danke [schön | sehr | dir | ihnen | vielmals] | dankeschön | (vielen [lieben] | besten | herzlichen | lieben) dank
    | merci [vielmal[s]] | thx | thanks
  farewell: tschüss | tschüs | tschau | baba | ade | auf wiedersehen
  that: das | es | alles | das alles | die (angaben | daten)
  accurate: <good> | wahr | zutreffend | bestätigt
  halt: stopp | stop | stoppen | stoppe | abbrechen | abbruch | beenden | beende | aufhören | anhalten | cancel | canceln
  task: '[den | die | das | diese[n]] [aktuelle[n] | laufende[n]] (vorgang | aktion | prozess | befehl | anfrage | aufgabe)'
  wantYouTo: (<canYou> | <iWant>) [<softly>]
  theList: >-
    [die | der | den | diese[n|r] | deine[n|r] | ihre[n|r]] (liste | optionen | auswahl | übersicht | menü | ergebnisse[n]
    | vorschläge[n] | möglichkeiten)
  goBack: '[geh[e] | gehen (sie | wir) | bring mich | wieder] zurück'
  to: zu | zur | zum
  onceMore: nochmal[s] | noch (mal | einmal) | erneut | wieder
  ofThem: davon | von (denen | beiden | diesen | allen) | (der | dieser | von den) (optionen | vorschläge[n] | beiden)
  somethingElse: (etwas | was | irgendwas) (anderes | andres)

phrases:
  please:
    # By itself "bitte" may be yes, pardon or you're welcome, so it is never a yes.
    - bitte | bitteschön | bitte (schön | sehr) | gern[e] | wenn (möglich | es geht | geht's) | please | pls | 🙏
  courtesy:
    - <thanks> [für (die | deine | ihre) hilfe | dafür | im voraus]
    - hallo | hi | hey | moin [moin] | servus | grüezi | hoi | grüß (gott | dich) | guten (morgen | tag | abend) | bot
    # "Tschüss Ibis" is rid of it, and "ok tschüss" only leaves.
    - '[(ok | okay),] <farewell> $'
    - ciao | [einen] schönen (tag | abend) [noch] | lg | mfg | vg | (liebe | viele) grüße
    - das (wär's | war's | (wäre | ist | war) (alles | es)) [für heute]
    - äh[m|mm] | öhm | h(m|mm|mmm) | ah | oh | ach [so] | achso | also | so | nun | ups | sorry | entschuldigung
    # These hold a yes and give none: "ach ja" remembers, and "passt so" may mean "leave it as it is".
    - h(m|mm|mmm) ja | ach (ja | stimmt | richtig) | (ach so | achso), (ok | okay) | ja, hallo
    - ([<that>] (passt | stimmt | [ist] (gut | ok | okay | in ordnung)) so | so (ist es gut | passt es)) $
    - (alles (bestens | super) | ist alles <accurate>) $
    - mal | einfach | dann | na dann | jetzt | sofort | stattdessen | <forMe>
    - ich (denke | glaube | glaub | denk | würde sagen) | (denke | glaube | glaub) ich
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  'yes':
    - ja[a|aa] | jo[a|u] | jup[p] | jep[p] | jap[p] | yep | yes | jawohl | jawoll | j | mhm | 👍 | 👌 | ✅ | ✔
    - '[sehr] gern[e] | [na | aber] (klar | sicher | natürlich) | klaro | selbstverständlich | freilich | [ganz] genau | exakt'
    - absolut | definitiv | unbedingt | auf jeden [fall] | auf alle fälle | einverstanden | abgemacht | bestätigt | bestätigen | korrekt
    - (warum | wieso) nicht $
    - ich (bestätige [das | es] | stimme [dem] zu | bin (einverstanden | dabei | dafür | [mir] sicher) | bin damit einverstanden | akzeptiere)
    - (mach | tu[e] | machen (sie | wir) | tun sie) (das | es) [bitte] [so] $
    - mach's | mach (mal | ruhig) | leg los | los geht's | nur zu | so machen wir (das | es) | fahr[e] fort | fahren sie fort | fortfahren
    - (mach | (kannst du | können sie | können wir) [so] machen) $
    - '[<iWant> [<softly>]] [die | den] (buchung | bestellung | reservierung | termin) bestätigen'
    - (<that> <seems> [alles] | ist | klingt | wäre) [so | <forMe>] [<very>] <accurate> [<forMe>]
    - alles (richtig | korrekt | perfekt) | <good> <forMe>
    - '[das] (hört sich [<very>] <good> an | sieht [<very>] <good> aus | klingt nach einem plan) | [das ist eine] gute idee'
    - '[<that>] (stimmt | passt [<me>]) [genau | [<very>] <good>] [<forMe>] | [das] geht (klar | in ordnung) | das geht'
    - (du hast | sie haben) [<very>] recht | [genau] so ist es | [genau] das ist es | (die | meine) antwort (ist | lautet) ja
    - '[das ist] genau [das], was ich (will | wollte | meinte | brauche) | [genau] das (will | wollte | möchte | meinte | meine) ich'
    - (<iTake> | <iWant>) (es | das | ihn) $
    - '[das | den | die] (nehm[e] ich | nehmen wir) $'
    - genau (der | die | das | den) $
    - h(m|mm|mmm) ja, (gern[e] | bitte)
    - ja, ((will | möchte) ich | bin [mir] sicher) $
  okay:
    - ok | okay | oke | okey | oki | okidoki | k | alles klar | na gut | also gut
    - '[sehr] (gut | super | prima | perfekt | toll | wunderbar | ausgezeichnet | bestens | top | cool | spitze | tipptopp | richtig) | in ordnung'
    # Without its umlaut "schön" is "schon". "Klasse" is left out for "erste Klasse".
    - sehr schön | =schön
  'no':
    - nein[n] | ne[e|ee] | nö[ö] | nei | nope | no | negativ | 👎 | ❌
    - <notAtAll> $
    - niemals | kein (interesse | bedarf) | nicht (jetzt | heute | nötig | wirklich)
    - (jetzt | noch | heute | im moment | ich (glaube | denke) | ich (will | möchte) [das | es] | das (will | möchte) ich | mach das) nicht $
  stop:
    - '[<wantYouTo>] [das | es | damit | <task>] [bitte] <halt>'
    - (stopp[e] | stop | beende | (stoppen | beenden) sie) (das | es | <task>) $
    - (brich | brechen sie) [das | es | <task>] [<softly> | sofort] ab | (hör[e|t] | hören sie) [<softly> | sofort] [damit] auf [damit]
    # Within a sentence, "halt" is a particle.
    - ^ halt [an]
    - schluss [damit] | ende | [das | es] reicht [jetzt] | genug | 🛑
    - (vergiss | lass | (vergessen | lassen) (sie | wir)) (es | das) [sein | bleiben] $
    - vergiss's | lass (mal | gut sein) | hat sich erledigt
    - (sei | seien sie) [<softly>] (still | ruhig | leise) | ruhe | (halt die | halt den) (klappe | mund) | pst | psst
  stopChoosing:
    - '[<wantYouTo>] (alles | das alles | das ganze | das hier | <theList>) <halt>'
    - (brich | brechen sie) (alles | <theList>) ab | (vergiss | vergessen sie) (alles | <theList>)
    - '[<wantYouTo>] ([nochmal | noch (mal | einmal)] von vorn[e] [anfangen | beginnen] | neu (anfangen | beginnen))'
  keepChoosing:
    - '[mach | machen (sie | wir)] weiter [machen | wählen | auswählen | aussuchen] | weitermachen | weiterwählen'
    # These are a yes too, but not to "cancel, or keep choosing?"
    - fahr[e] fort | fahren sie fort | fortfahren
    - nicht <halt> | (hör | hören sie) nicht auf | brich nicht ab
  return:
    - <goBack> [<to> <theList>] | <to> <theList> zurück | zurückgehen
    - <goBack> <to> [der | den] <previous> (liste | seite | optionen | ergebnissen) {back=1}
    - (zeig[e] | zeigen sie) [<me>] [bitte] (<onceMore> <theList> | <theList> [bitte] [<onceMore>]) [an]
    - <theList> ([<onceMore>] (zeigen | anzeigen | sehen) | <onceMore>) | <onceMore> <theList>
    - was waren [<onceMore>] <theList> [<onceMore>] | wo waren wir [stehen geblieben | stehengeblieben]
    - (der | die | das | den) andere[n] von (vorhin | vorher | eben)
  returnTo:
    - <goBack> <to>
  other:
    - (der | die | das | den) (andere[n] | andre[n]) [<entry>]
  wrong:
    - (nicht (<the> | (der | die | das | den) da) | <the> nicht) $
    - '[das (ist | war)] [leider] (falsch | nicht (richtig | korrekt)) | [der | die | das] falsche[r|s] [<entry>]'
    - ([das] (stimmt | passt) | das (meinte | wollte | meine) ich | das (ist | war) es) nicht $
    - '[das ist] nicht [das], was ich (meinte | wollte | will) | das habe ich nicht gemeint'
  rejection:
    - (kein(e|er|s|es|en) | nichts | nix) [<ofThem>] [passt [<me>] | gefällt <me>] $
    - weder noch | (<me> gefällt | <me> passt | ich (mag | will | möchte)) (kein(e|er|s|es|en) | nichts) [<ofThem>] $
    - (die | das) (passen | gefallen <me> | passt) (alle[s] | beide[s]) nicht | [da] ist nichts [<forMe>] dabei
    - "[gibt es | gibt's | hast du | haben sie] [noch] (<somethingElse> | (andere | weitere) (optionen | vorschläge | möglichkeiten))"
    - was (gibt es | gibt's | hast du | haben sie) (noch | sonst [noch])
  hesitation:
    - h(m|mm|mmm|mmmm) [ja] | äh[m|mm] | öhm | puh | tja | naja | na ja | jein | warte | warten sie | 🤔
    - '[ich] (bin [mir] [noch] (nicht [ganz] sicher | unsicher) | weiß [es] [noch] nicht [genau | so recht]) | nicht sicher | keine ahnung | kp | vielleicht'
    - '[eine[n] | ein] [kleinen | kurzen] (moment | augenblick | sekunde | minute) [noch] | warte [mal] kurz'
    - (lass | lassen sie) mich [mal | kurz] (überlegen | nachdenken | schauen) | ich (überlege noch | muss [noch | kurz] überlegen) | mal (sehen | schauen)
    - ich kann mich nicht entscheiden | schwer zu sagen
  optOut:
    # "Abmelden" is to log out just as well.
    - abbestellen | austragen | keine (nachrichten | werbung) mehr | unsubscribe
