# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: >-
    was | wer | wen | wem | wessen | wann | wo | wohin | woher | warum | wieso | weshalb | wie | wieviel[e] | welche[r|s|n|m]
    | wofür | womit | worum | worüber | wozu
  auxiliary: >-
    ist | sind | bist | bin | war | waren | hat | hast | habe | hab | haben | habt | kann | kannst | können | könnte[st|n]
    | darf | soll | sollte | muss | wird | werden | wurde | gibt | gibt's | gab | kostet | kosten | weißt | kennst
  subject: ich | du | er | sie | es | wir | ihr | man | <the> | mein[e]
  order: >-
    sag[e] | gib | mach[e] | stell[e] | setz[e] | schalt[e] | ruf[e] | schreib[e] | hilf | erinner[e] | erzähl[e] | nenn[e]
    | bring[e] | hol[e] | lass | leg[e] | trag[e] | schau | berechne | übersetze | empfiehl | informiere | benachrichtige
  often: oft | meist | meistens | häufig | normalerweise | manchmal | hauptsächlich | ursprünglich | traditionell
  someWords: <word> [<word> [<word> [<word> [<word>]]]]
  handOver: >-
    haben | nehmen | bekommen | geben | wählen | auswählen | öffnen | zeigen | anzeigen | sehen | buchen | reservieren
    | kaufen | bestellen | hinzufügen | schicken | senden

phrases:
  question:
    - ^ [an | auf | aus | bis | für | in | mit | um | von | zu | ab | seit] <wh>
    - ^ <auxiliary> [<subject>]
    # "Passt" agrees, but "passt die zweite" asks.
    - ^ (passt | stimmt | geht | reicht | klingt | wäre) [<me>] [auch] (<the> | es | <entry> | <numberSign>)
    - ^ brauch(e|en) <i> (<the> | <a>)
    - (erzähl[e] | erzählen sie | sag) mir mehr | mehr (infos | informationen | details | über | zu) | ich frage mich | unterschied | vergleich[e|en]
    - ^ (beschreib[e] | beschreiben sie)
  politeQuestion:
    - ^ (<canYou> | <canI>) [<someWords>] <handOver> $
    - ^ <canYou> [bitte] [damit | das] <halt> $
  request:
    - ^ <order>
    - ^ (<iWant> | <canYou> | <canI> | <i> (muss | müssen | suche[n] | benötige[n])) <word>
    - ^ bitte <word>
    # "Rufen Sie mich an", and the infinitive that ends a short order: "Wecker stellen".
    - ^ <word> sie (mir | mich | uns | bitte | <the> | <a>)
    - <word> (<infinitive> | machen | stellen | setzen | schreiben | anrufen) $
  objection:
    - aber | jedoch | allerdings | obwohl | außer | wenn | falls | sofern | solange | vorausgesetzt | je nachdem | ob | bevor
    - nicht | nich | net | ned | nöd | nie | niemals | kein[e|en|er|s] | nichts | nix | kaum | von wegen | na ja | nicht nur
    - ja, ja $
    - zu (teuer | spät | früh | weit | klein | groß | lang[e] | kurz | viel | wenig | laut)
    - vielleicht | vllt | eventuell | evtl | möglicherweise | später | erst | zuerst | erstmal | vorher | davor | zuvor | vorab | überlegen | nachdenken
    - hasse | schlecht | schrecklich | furchtbar | mies | blöd | doof | überteuert | bereits | allergisch
    - (du hast | sie haben | er hat | sie hat) gesagt | (du sagtest | sie sagten)
    - fragen $
    - anders überlegt | rückgängig | scherz | spaß | aus versehen | versehentlich
    # These turn an offer down as often as they accept it.
    - (passt | ist | stimmt) schon | schon (gut | ok | okay) | egal | na (toll | super | prima)
    # "All is well" picks nothing.
    - alles [<very>] (gut | ok | okay | prima | top | toll | cool | in ordnung) | passt alles
    - danke, (passt | [es | das] geht | ist (gut | ok | okay)) | ist gut jetzt | reicht <me> (jetzt | langsam)
    - (hallo | hi | hey | moin | <thanks>) alle
    # Asked whether to cancel, these keep the thing.
    - (es | sie | ihn) [<softly>] (behalten | bestehen) | behalt[e] (es | sie | ihn)
    - <i> brauch(e|en) (es | das | ihn) $
    # Thanks for a thing do not ask for it.
    - (<thanks> | dank) für
    # No places on a list: "das erste Mal", "letzten Montag", "zwei Zimmer", "ein günstigeres Hotel".
    - (<ordinal> | <last> | <number>) mal | <last> (<weekday> | <month> | nacht | abend | zeit)
    - <number> <things> | <a> (<comparative> | von)
    # "Nur zwei" and "bitte für zwei" count.
    - (nur | für | zu | uns | diese | brauch(e|en) [<i>]) <number> $
    - ^ für die <number> $
    # So do "ich nehme zwei" and "gib mir eins". "Ich nehme die Zwei" and "ich nehme 2" do not.
    - (<iWant> | nehm[e|en] [<i>] | <me>) [<softly>] <spelt> $
    # Surprise at a price
    - (oh | ach | ups), (<sign> <amount> | <amount> <currency>)
    # A bound is not the time or the price itself.
    - nach (<oClock> | (halb | viertel) <number> | [dem] <weekday>) | über (<sign> | <amount>)
  searching:
    - andere[r|s|n] | anders | weitere[r|s|n] | alternative[n] | ähnliche[r|s|n] | sonst
    - ^ [zeig[e] [mir]] (mehr | nächste [seite]) $
    - (etwas | irgendwas | irgendetwas | irgendein[e|en]) <word>
    - mehr (optionen | ergebnisse | auswahl) | (unter | über | bis | maximal | höchstens | mindestens | (weniger | mehr) als) (<sign> | <amount>)
    - günstiger | billiger | früher | später
    - ^ (vor | nach | ab) (<clock> | <number>)
    - ^ nur <word>
  describing:
    - ^ [nicht] (der | die | das | den), (mit | ohne | über | von | vom | aus | für | in | im | wo | der | die | das | bei dem | bei der)
    - ^ [nicht] (der | die | das | den) <word> [<entry>] $
    - ^ (ich (meine | meinte | dachte an | denke an) | gemeint (ist | war)) <word>
  stating:
    - ^ (es | er | da | der | die | das | ein | eine | nicht) <word>
    - ^ (enthält | kommt aus | stammt | handelt | spielt (in | im) | mit | ohne | aus | von) <word>
    - ^ (ist | sind | hat | wird) (<a> | aus | sehr | mit | <often>)
    - ^ (<often> | sehr)
  praising:
    - gut | super | prima | perfekt | toll | wunderbar | ausgezeichnet | top | cool | spitze
  lacking:
    - nicht | kein[e|en|er|s] | nie | ohne | außer | exklusive | exkl | ausgenommen
    - (zucker | gluten | laktose | alkohol | koffein | werbe) frei
  everyday:
    - <wh> | <auxiliary> | <subject>
    - nach | vor | wieder | alle | alles | weg | zurück | hier | da | dort | an | aus | auf | ab | ein | mir | mich | uns | noch | schon | auch
    - heute | morgen | gestern | tag | nacht | woche | monat | jahr | zeit | stunde | minute | uhr | nächste[n|r|s]
    - groß[e|en] | klein[e|en] | lang[e] | kurz[e] | hoch | neu[e|en|es] | alt[e|en] | heiß | kalt | warm | leicht | frei | voll | beste[n] | mehr | viel[e]
    - familie | freund[e] | leute | mann | frau | haus | hause | arbeit | leben | welt | name | licht | wasser | essen | geld | handy | auto
    - sein | machen | gehen | kommen | wissen | sagen | geben | stellen | helfen | hilfe | finden | brauchen
    # Each is one letter from an ordinal.
    - ernste[n|r|s] | erstens | zweitens | drittens | viertens
