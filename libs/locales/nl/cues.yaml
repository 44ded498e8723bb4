# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: wat | wie | waar | wanneer | waarom | hoe | hoeveel | hoelang | hoezo | welk[e] | waarmee | waarvoor | waarover | waarheen
  auxiliary: >-
    is | zijn | ben | bent | was | waren | heb | hebt | heeft | hebben | kan | kun | kunt | kunnen | mag | moet | moeten
    | zal | zullen | zou | wordt | worden | kost | kosten | weet | ken | zit | staat | komt
  subject: ik | <you> | hij | zij | ze | we | wij | er | <the> | mijn
  order: >-
    zeg | vertel | geef | maak | zet | stel | schakel | bel | schrijf | mail | help | herinner | noem | breng | haal | laat
    | leg | plan | kijk | ga | gebruik | probeer | bereken | vertaal | regel
  often: vaak | meestal | gewoonlijk | normaal | soms | vooral | oorspronkelijk | traditioneel
  someWords: <word> [<word> [<word> [<word> [<word>]]]]
  handOver: >-
    hebben | nemen | krijgen | geven | kiezen | doen | openen | tonen | zien | boeken | reserveren | kopen | bestellen
    | toevoegen | sturen

phrases:
  question:
    - ^ [aan | in | met | om | op | tot | uit | van | voor | naar | sinds] <wh>
    - ^ <auxiliary> [<subject>]
    # "Klopt" agrees, but "klopt de tweede" asks.
    - ^ (klopt | past | werkt | klinkt | lijkt) (<the> | <entry> | <numberSign>)
    - vertel [me | mij] [eens] meer | meer (info | informatie | details | over) | ik vraag me af | verschil | vergelijk[en]
    - ^ (beschrijf | omschrijf)
  politeQuestion:
    - ^ (<canYou> | <canI>) [<someWords>] <handOver> $
    - ^ mag ik [<softly>] (<the> | <entry> | <numberSign>) [<word>] $
    - ^ <canYou> [alsjeblieft | even] [daarmee | ermee] <halt> $
  request:
    - ^ <order>
    - ^ (<iWant> | <canYou> | <canI> | <i> (moet[en] | zoek[en] | ben op zoek)) <word>
    - ^ (graag | alsjeblieft) <word>
    # "Ik heb hulp nodig", and the infinitive that ends a short order: "wekker zetten".
    - <word> (nodig | <infinitive> | doen | maken | zetten | instellen | bellen) $
  objection:
    - maar | echter | hoewel | behalve | tenzij | als | indien | mits | zolang | hangt [ervan] af | voordat
    - niet | nie | ni | nooit | geen | niets | niks | noch | niet alleen | nauwelijks
    - ja, ja $
    - te (duur | laat | vroeg | ver | klein | groot | lang | kort | veel | weinig)
    - misschien | mss | eventueel | wellicht | later | straks | eerst | vooraf | van tevoren | daarvoor | nadenken | overleggen
    - haat | slecht | vreselijk | verschrikkelijk | waardeloos | stom | reeds | allergisch
    - (je | jij | u | hij | ze) zei
    - vragen $
    - me bedacht | ongedaan | grapje | geintje | per (ongeluk | abuis)
    # These turn an offer down as often as they accept it.
    - (goed | prima | oké) zo | is al goed | laat maar | dank je feestelijk
    # "All is well" and "hello all" pick nothing.
    - (alles | allemaal) [<very>] (goed | oké | ok | prima | top | super | perfect | in orde) | (hallo | hoi | hey | <thanks>) allemaal
    - <thanks>, [het] is (goed | prima | oké)
    - ja, (daag | doei | hallo) $
    # Thanks for a thing do not ask for it.
    - <thanks> voor
    # "Liever thee dan koffie" wants one of them.
    - liever [<someWords>] dan <word>
    # Asked whether to cancel, these keep the thing.
    - (hem | 'm | het | ze) [<softly>] (houden | behouden | staan) $
    # No places on a list: "ik wil een…", "een van de twee", "2 ticket", "laatste maandag", "een goedkopere kamer".
    - (<iWant> | <iTake> | doe) [<softly>] een $
    - <plainNumber> <things> | laatste (<weekday> | <month> | nacht | avond) | een (<comparative> | van)
    - (alleen | voor | met) <plainNumber> $
    # "Die twee" are those two, and "doe maar twee" counts.
    - (de | die | deze | (<iWant> | neem | nemen | doe | geef) [<i> | <me>] [<softly>]) <fromTwo> $
    # Surprise at a price
    - (oh | o | oeps), (<sign> <amount> | <amount> <currency>)
    # "Voor 12 uur" is before then, and "over 2 uur" in two hours.
    - (voor | over) (<oClock> | half <number> | kwart) | voor de middag | over (<sign> | <amount> <currency>)
  searching:
    - ander[e|s] | alternatief | alternatieven | vergelijkbaar | vergelijkbare | soortgelijk[e|s]
    - ^ [toon] (meer | volgende [pagina]) $
    - (iets | ergens) <word>
    - meer (opties | resultaten | keuze) | (onder | boven | tot | maximaal | minimaal | hooguit | (minder | meer) dan) [de] (<sign> | <amount>)
    - goedkoper[s] | vroeger | later
    - ^ (voor | na | vanaf) (<clock> | <plainNumber>)
    - ^ (alleen | enkel) <word>
  describing:
    - ^ [niet] (die | dat | degene) (met | zonder | over | van | uit | voor | in | waar | waarin | die)
    - ^ [niet] (de | die | het | dat) <word> [<entry>] $
    - ^ de <word> (met | zonder) <word>
    - ^ ik (bedoel | bedoelde | dacht aan | denk aan | heb het over) <word>
  stating:
    # An order may start with its object, so "de" states nothing without a verb: "de afspraak van morgen verzetten".
    - ^ (het | hij | er | die | dat | een | niet) <word>
    - ^ de <word> [<word>] (is | zijn | heeft | hebben)
    - ^ (bevat | komt uit | gaat over | speelt zich | met | zonder | uit | van) <word>
    - ^ (is | zijn | heeft | wordt) (een | uit | heel | met | <often>)
    - ^ (<often> | heel)
  praising:
    - goed | prima | perfect | top | super | geweldig | uitstekend | fijn | mooi | fantastisch | cool
  lacking:
    - niet | geen | nooit | zonder | behalve | exclusief | excl | uitgezonderd
    - (suiker | gluten | lactose | alcohol | cafeïne | reclame) vrij
  everyday:
    - <wh> | <auxiliary> | <subject>
    - na | voor | weer | alle | alles | weg | terug | hier | daar | aan | uit | op | af | om | me | mij | ons | nog | al | ook | thuis
    - vandaag | morgen | gisteren | dag | nacht | week | maand | jaar | tijd | uur | minuut | volgende
    - groot | grote | klein[e] | lang[e] | kort[e] | hoog | laag | nieuw[e] | oud[e] | warm | koud | licht | vrij | vol | beste | meer | veel
    - familie | vriend[en] | mensen | man | vrouw | huis | werk | leven | wereld | naam | water | eten | geld | telefoon | auto
    - maken | gaan | komen | weten | zeggen | geven | zetten | helpen | hulp | vinden | doen
