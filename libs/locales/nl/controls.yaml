# Courtesy, and phrases that are a message in themselves.
# One that ends in "niet" or "dat" closes its clause, or "liever niet de eerste" would be a no and then a pick.

words:
  thanks: >-
    [alvast | hartelijk | heel erg | erg] (bedankt | dank [je | u] [wel]) | dankje[wel] | danku[wel] | merci[kes] | thanks | thx
  that: dat | het | dit | 't | alles | de gegevens
  accurate: <good> | waar | akkoord | bevestigd
  halt: stop | stoppen | annuleer | annuleren | afbreken | ophouden | cancel | cancelen | beëindig[en]
  task: '[de | het | deze | die | dit] [huidige | lopende] (actie | proces | opdracht | taak | verzoek | aanvraag)'
  wantYouTo: (<canYou> | <iWant> | laten we) [<softly>]
  theList: >-
    [de | het | die | deze | dat | je | uw] (lijst | lijstje | opties | keuzes | menu | keuzemenu | overzicht | resultaten
    | mogelijkheden | suggesties)
  goBack: '[ga | breng me | keer] terug | teruggaan'
  onceMore: opnieuw | nog (eens | een keer) | nogmaals | weer
  ofThem: van (deze | die | alle[n] | beide[n] | allemaal | de (twee | drie)) [opties] | van de opties | daarvan | hiervan
  somethingElse: (iets | wat) anders

phrases:
  please:
    - alsjeblieft | alstublieft | alsje | a.u.b | aub | svp | graag | please | pls | als (het | dat) kan | indien mogelijk | 🙏
  courtesy:
    - <thanks> [voor (de | je | uw) hulp | daarvoor | alvast]
    # "Hè" asks for agreement.
    - hallo | hoi | hey | =hé | hi | goede(morgen|middag|navond|ndag) | goeie(morgen|middag|navond|dag) | goede (morgen | middag | avond) | bot
    # "Doei Ibis" is rid of it, and "oké doei" only leaves.
    - '[(ok | oké),] (doei | doeg | daag | tot ziens) $'
    - salut | groet(en|jes) | mvg | (fijne | prettige) (dag | avond) [nog | verder]
    - dat (is | was) (alles | het) voor (nu | vandaag) | dat (is | was) alles | dat was het | dat is het dan
    # These hold a yes and give none: "o ja" remembers, or doubts.
    - (o | oh | h(m|mm|mmm)) ja
    - e(h|hh|hm|uh|uhm) | u(h|hm|m) | h(m|mm|mmm) | ah | oh | o | nou | awel | allee | allez | dus | oeps | sorry | hoor
    - gewoon | dan | nu | meteen | eigenlijk | <forMe>
    - ik denk | denk ik | volgens mij
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  'yes':
    - ja[a|aa] | jawel | jazeker [wel] | jahoor | jep | jup | yep | yes | joa | j | mhm | 👍 | 👌 | ✅ | ✔
    - '[heel] graag | zeker [weten | en vast] | natuurlijk | tuurlijk | uiteraard | absoluut | inderdaad | idd | precies | exact | juist | correct'
    - akkoord | afgesproken | bevestigd | bevestig[en] | mee eens | deal
    - waarom [ook] niet $
    - ik (bevestig [het | dat] | (ga | ben) akkoord | ben het (ermee | er mee | daarmee) eens | weet het zeker | ben zeker)
    - (doe [het | dat] maar | doe (het | dat) | [dat] doen we | doen | laten we (het | dat) doen | [dat] mag | dat kan) $
    - (dat is (het | hem | 'm) | ja, (doe | mag)) $
    - ga (je | uw) gang | ga (maar door | ervoor) | vooruit [dan] maar | kom maar op
    - '[<iWant> [<softly>]] de (boeking | bestelling | reservering | afspraak) bevestigen'
    - (<that> <seems> | da's | is | klinkt | lijkt <me>) [allemaal | <forMe>] [<very>] <accurate> [<forMe>]
    - helemaal (goed | top | prima | juist | correct) | alles (correct | juist)
    - '[<that>] ziet er [<very>] <good> uit | [dat is een] (goed | prima) (idee | plan)'
    - '[<that>] klopt [helemaal | precies | als een bus] | <that> (past | schikt | werkt) [<me>] [<good>] | dat komt goed uit'
    - (je hebt | u (hebt | heeft)) [helemaal] gelijk | (het | mijn) antwoord is ja
    - '[dat is] precies wat ik (wil | wilde | bedoel | bedoelde | zoek) | dat (bedoel | bedoelde) ik'
    - ((<iTake> | <iWant>) (het | hem | 'm | die | dat | deze) | (die | dat | deze) (neem | wil) ik [wel] | doe (die | deze) maar) $
  okay:
    - ok | oké | okay | okee | oki | okido[ki] | k | in orde
    - '[heel] (goed | prima | perfect | top | super | geweldig | uitstekend | fijn | mooi | fantastisch | cool | toppie)'
  'no':
    - nee[e|ee] | neen | nope | no | neu | negatief | 👎 | ❌
    - <notAtAll> $
    - nooit | geen (interesse | sprake van) | niet (nu | vandaag | nodig | echt | doen | akkoord)
    - (nu [even] | nog | vandaag | ik denk (het | van) | ik wil (het | dat) | dat wil ik | [dat] hoeft | doe (het | dat) [maar]) niet $
  stop:
    - '[<wantYouTo>] [het | dat | daarmee | ermee | <task>] <halt> [maar | ermee | daarmee | hiermee] [maar]'
    - (stop | annuleer | beëindig | cancel) (het | dat | hem | 'm | <task>) [maar] $
    - breek [het | dat | <task>] [maar] af | (hou | houd) [er | daar] [maar] [mee] op | kappen | halt | ho [maar] | 🛑
    - '[dat is | zo is het] genoeg [zo]'
    - (laat [het | dat] maar [zitten] | laat [het | dat] zitten | vergeet (het | dat) [maar]) $
    - (wees | ben) [eens | even] stil | stil | stilte | (hou | houd) je (mond | kop) | zwijg | sst | ssst
  stopChoosing:
    - '[<wantYouTo>] (alles | dit [alles] | <theList>) <halt>'
    - (stop [met] | annuleer | vergeet) (alles | dit [alles] | <theList> | kiezen) [maar] $
    - '[<wantYouTo>] ((opnieuw | van voren af aan | overnieuw) beginnen | herbeginnen) | begin opnieuw'
  keepChoosing:
    - ga [maar] (door | verder) | doorgaan | verdergaan | verder [gaan | kiezen | kijken] | blijven kiezen
    - niet <halt> | (stop | annuleer) [het | dat] niet
  return:
    - <goBack> [naar <theList>]
    - <goBack> naar de <previous> (lijst | pagina | opties | resultaten) {back=1}
    - (toon | geef | laat) [<me>] (<onceMore> <theList> | <theList> [<onceMore>]) [zien]
    - <theList> ([<onceMore>] (tonen | zien | laten zien) | <onceMore>) | <onceMore> <theList>
    - wat waren <theList> [ook (alweer | weer)] | waar waren we [gebleven]
    - (de | die) andere van (daarnet | net | eerder)
  returnTo:
    - <goBack> naar
  other:
    - (de | die | het | dat) andere [<entry>]
  wrong:
    - (niet (die | dat | deze | dit) | (die | dat | deze | dit) niet) $
    - "[dat is | da's] (fout | verkeerd | onjuist | niet (goed | juist | correct | waar)) | [dat is] [de | het] verkeerde [<entry>]"
    - ([dat] klopt | (dat | die) (bedoel | bedoelde) ik | dat is (het | hem)) niet $
    - '[dat is] niet wat ik (bedoel | bedoelde | wil | wilde | vroeg)'
  rejection:
    - (geen [een | enkele] <ofThem> | geen (een | enkele) | geeneen | geen | (niets | niks) [<ofThem>]) [past | bevalt <me>] $
    - (allebei | allemaal | beide) niet $
    - ik (wil | vind) (er geen een | geen <ofThem>) [leuk] | er zit (niets | niks) [<forMe>] (bij | tussen)
    - '[is er | zijn er | (heb | hebt | heeft | hebben) <you>] [nog | ook] (<somethingElse> | (andere | meer) (opties | mogelijkheden | suggesties))'
    - wat (is er | (heb | hebt | heeft | hebben) <you>) (nog [meer] | verder [nog])
  hesitation:
    - h(m|mm|mmm|mmmm) [ja] | e(h|hh|hm|uh|uhm) | u(h|hm|m) | tja | goh | pff | mwah | nou ja | 🤔
    - '[ik] (weet [het] [nog] niet [zeker | zo goed] | twijfel [nog] | ben [nog] niet zeker) | weet ik [nog] niet | geen idee | kweenie | misschien'
    - '[een | 1] (moment[je] | ogenblik[je] | seconde | minuutje) | wacht [even | effe | ff | eens]'
    - (even | ff | laat me [even] | ik moet [nog] [even]) (denken | nadenken | kijken) | ik kan niet kiezen | lastig | moeilijk te zeggen
  optOut:
    # "Afmelden" is to log out just as well.
    - uitschrijven | schrijf me uit | geen berichten meer | unsubscribe
