# What stands around the name of an option.

order: { verbs: last }

words:
  # The particles that soften a wish. By itself "doch" contradicts, and "halt" is a stop.
  particle: doch | mal | einfach | dann | jetzt | also | wohl | halt | eben | bitte | gern[e] | lieber | nur | auf jeden fall
  softly: <particle> [<particle>]
  very: sehr | ganz | echt | wirklich | total | voll | richtig | absolut | völlig | vollkommen | genau
  good: >-
    gut | super | prima | perfekt | toll | klasse | wunderbar | ausgezeichnet | hervorragend | bestens | ideal | top
    | cool | spitze | ok | okay | in ordnung | richtig | korrekt | tipptopp | tiptop | leiwand | guet
  appealing: <good> | besser | am besten | interessant | spannend | lecker | passend | praktisch
  # Without its umlaut "wär" is "war", was.
  seems: ist | sind | wäre | =wär | =wären | klingt | klingen | scheint
  forMe: für (mich | uns)
  me: mir | uns
  # Without its umlaut "hätte" is "hatte", I had, so it needs "gern".
  wants: möcht[e|en] | will | wollen | brauch[e|en] | bevorzuge[n] | (hätt[e|en] | würd[e|en]) (gern[e] | lieber)
  takes: nehm[e|en] | wähl[e|en]
  i: ich | wir
  iWant: >-
    <i> <wants> | (möcht[e|en] | will | wollen | brauch[e|en]) <i> | möchte | (hätt[e|en] | würd[e|en]) [<i>] (gern[e] | lieber)
  iTake: <i> <takes> | <takes> <i> | nehm[e]
  canYou: (kannst | könntest | würdest) du | (können | könnten | würden) sie | (könnt | könntet) ihr
  canI: (kann | könnte | darf | dürfte) ich | (können | könnten) wir
  things: >-
    flug | hotel | zimmer | sitz | platz | sitzplatz | termin | uhrzeit | datum | zug | bus | verbindung | fahrt
    | auto | wagen | ticket | billett | tarif | reise | tisch | restaurant | lokal | ort | laden | filiale | standort
    | adresse | paket | abo | produkt | artikel | modell | version | größe | farbe | angebot | bestellung | buchung
    | reservierung | konto | karte | rechnung | datei | dokument | notiz | bericht | link | buch | film
    | vorstellung | lied | song | album | video | rezept | gericht | getränk | veranstaltung | kurs | arzt | thema
  # Verbs as they end a sentence, and as they stand before "Sie".
  infinitive: >-
    (öffnen | aufmachen) {verb=open} | (zeigen | anzeigen) {verb=show} | (ansehen | anschauen | sehen) {verb=view}
    | suchen {verb=search} | finden {verb=find} | (erstellen | anlegen) {verb=create} | erklären {verb=explain}
    | buchen {verb=book} | reservieren {verb=reserve} | kaufen {verb=buy} | bestellen {verb=order} | mieten {verb=rent}
    | hinzufügen {verb=add} | (bezahlen | zahlen) {verb=pay} | verlängern {verb=renew} | (abspielen | spielen) {verb=play}
    | lesen {verb=read} | prüfen {verb=check} | löschen {verb=delete} | entfernen {verb=remove}
    | (stornieren | kündigen | absagen | abbrechen) {verb=cancel} | schließen {verb=close} | archivieren {verb=archive}
    | sperren {verb=block} | entsperren {verb=unlock} | ablehnen {verb=decline} | genehmigen {verb=approve}
    | bearbeiten {verb=edit} | ändern {verb=change} | aktualisieren {verb=update} | umbenennen {verb=rename}
    | verschieben {verb=move} | umbuchen {verb=reschedule} | kopieren {verb=copy} | zurücksetzen {verb=reset}
    | (senden | schicken) {verb=send} | teilen {verb=share} | weiterleiten {verb=forward} | speichern {verb=save}
    | (herunterladen | runterladen) {verb=download} | hochladen {verb=upload} | exportieren {verb=export}
    | (drucken | ausdrucken) {verb=print} | installieren {verb=install} | verfolgen {verb=track}
    | (zurückgeben | zurückschicken) {verb=return} | starten {verb=start}
    | (aktivieren | einschalten) {verb=enable} | (deaktivieren | ausschalten) {verb=disable}
  # "Buch" is a book too, and "Teile" are parts.
  imperative: >-
    öffne {verb=open} | zeig[e] {verb=show} | such[e] {verb=search} | find[e] {verb=find} | erstell[e] {verb=create}
    | erklär[e] {verb=explain} | buch[e] {verb=book} | reservier[e] {verb=reserve} | kauf[e] {verb=buy}
    | bestell[e] {verb=order} | füg[e] {verb=add} | bezahl[e] {verb=pay} | spiel[e] {verb=play} | lies {verb=read}
    | prüf[e] {verb=check} | lösch[e] {verb=delete} | entfern[e] {verb=remove} | (stornier[e] | kündige) {verb=cancel}
    | schließ[e] {verb=close} | archivier[e] {verb=archive} | bearbeite {verb=edit} | änder[e] {verb=change}
    | verschieb[e] {verb=move} | kopier[e] {verb=copy} | (sende | schick[e]) {verb=send} | speicher[e] {verb=save}
    | starte {verb=start} | aktivier[e] {verb=enable} | deaktivier[e] {verb=disable}
  the: der | die | das | den | dem | dies(e|er|es|en|em)
  a: ein[e|en|em|er]
  notAtAll: >-
    [bitte | lieber | doch | eher | besser | sicher | bestimmt | definitiv | natürlich | leider | gar | überhaupt | bloß | auch] nich[t]
    | auf [gar] keinen fall | keinesfalls
  previous: vorherige[n|r] | vorige[n|r] | letzte[n|r] | alte[n|r] | frühere[n|r] | andere[n|r]

phrases:
  choosing:
    - (<iWant> | <iTake>) [<softly>]
    - (nimm | wähl[e] | (nehmen | wählen) sie | (gib | (geben | bringen) sie | bring) <me> | lass[t] uns | lassen sie uns) [<softly>]
    - <canI> | <canYou> [<me>]
    - (<i> (entscheide[n] | interessiere[n]) (mich | uns) | <i> (habe[n] | hab) (mich | uns) | ich bin) für
    - <i> (bleib[e|en] bei[m] | finde[n] | (sagte | bekomme | würde)) | mir gefällt | mich interessiert | meine wahl ist
    - (es geht | geht) <me> um | es geht um | ich (tendiere (zu | zur | zum) | probier[e] | versuch[e])
    - am liebsten | lieber | doch | dann (halt | eben) | nur
  chosen:
    - <seems> [<forMe>] [<very>] <appealing> [<forMe>] | ist <me> (recht | lieber | am liebsten)
    - (hört sich [<very>] <appealing> an | sieht [<very>] <appealing> aus | finde ich [<very>] <appealing>)
    - <seems> (eine | die) (gute | beste | richtige) (wahl | idee) | ist meine wahl | ist mein favorit
    - (passt [<me>] | gefällt <me> | würde [<me>] passen) [[<very>] <good> | am besten] [<forMe>] | geht klar | reicht [<me>]
    - (<takes> <i> | (möcht[e|en] | will | wollen | brauch[e|en]) <i> | (hätt[e|en] | würd[e|en]) <i> (gern[e] | lieber)) [<softly>]
    - soll es sein | ist es | ist genau [das], was ich (will | wollte | suche | brauche)
    # The second half of "ich möchte … haben" and "füge … hinzu". Not "an" and "aus", which also switch things.
    - nehmen | haben | bekommen | wählen | auswählen | geben | entschieden | hinzu
  refusing:
    - <notAtAll> | kein[e|en|er|s] | ohne | außer | bis auf | statt | anstatt | anstelle [von] | weder | aber nicht
    - vergiss | vergessen sie | (egal (was | welche[n|r|s]) | irgendwas | hauptsache), (außer | nur nicht | nicht)
  refused:
    - <notAtAll> | mag ich nicht | brauche ich nicht | kommt nicht (in frage | infrage)
  article:
    - <the>
  indefinite:
    - <a> | ne | nen | einmal | mein[e|en|em|er] | unser[e|en|em|er] | dein[e|en] | ihre[n]
  linking:
    - mit | von | vom | in | im | am | bei | beim | für | nach | zu | zum | zur | über | aus | namens
  noun:
    - <entry> | optionen | liste | widget | panel | button | knopf | schaltfläche
  thing:
    - <things>
  and:
    - und [auch | noch | dazu | außerdem] | & | + | plus | außerdem | dazu
  alongWith:
    - sowie | zusammen mit | samt
  or:
    - oder | / | bzw | beziehungsweise | vs | versus
  then:
    - dann | danach | anschließend
  correcting:
    - '[(nein | nee),] (warte | moment | sorry | ups | doch (lieber | eher | besser))'
    - '[(nein | nee),] (ich (meine | meinte) | ich wollte sagen | korrektur | ich habe es mir anders überlegt)'
  instead:
    - sondern | aber
  verb:
    - <infinitive> [sie [<me>]]
    - <imperative> [<me>]
    - (geh[e] | gehen sie | wechsle | wechseln sie) (zu | zum | zur) {verb=go to} | (such[e] | suchen sie) nach {verb=search}
    - ich (buche {verb=book} | reserviere {verb=reserve} | kaufe {verb=buy} | bestelle {verb=order})
  it:
    - es | ihn | sie | das | dies[e|es|en] | (der | die | das | den) (da | hier)
  again:
    - '[mach (das | es) | machen sie das | das gleiche | dasselbe] (nochmal[s] | noch (mal | einmal) | erneut)'
    - (wiederhol[e] | wiederholen sie) das | wiederholen
  inList:
    - in | im | aus | unter | von | bei
  inChat:
    - (im | aus dem | vom) chat
  inEarlierList:
    - (aus | von | auf | in) (der | den) <previous> (liste | seite | suche | optionen | ergebnissen) {back=1}
    - von (vorhin | vorher | eben | davor | zuvor) {back=1}
    - (aus | von | auf | in) (der ({place:ordinal} | ursprünglichen {place=1}) (liste | seite | suche) | seite {place:number})
