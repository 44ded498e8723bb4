# What stands around the name of an option.

order: { verbs: last }

words:
  # The particles that soften a wish. By itself "maar" is "but".
  particle: maar | even | eens | toch | dan | gewoon | graag | wel | liever | nu | zeker
  softly: <particle> [<particle> [<particle>]]
  very: heel | erg | zeer | echt | helemaal | wel | best | hartstikke | volledig | kei
  good: >-
    goed | prima | perfect | top | super | geweldig | uitstekend | fijn | mooi | ideaal | oké | ok | okay | in orde
    | juist | correct | fantastisch | cool
  appealing: <good> | beter | het (beste | best | leukst[e]) | leuk | lekker | interessant | handig | tof
  me: me | mij | ons
  seems: is | zijn | klinkt | klinken | lijkt [<me>] | lijken [<me>]
  forMe: voor (mij | ons) | wat mij betreft
  i: ik | we | wij | 'k
  you: je | jij | u | ge | gij | jullie
  wants: wil[len] | zou[den] (graag | liever)
  takes: neem | nemen | kies | kiezen | pak | pakken
  iWant: <i> <wants> | wil[len] <i> | <i> had[den] graag
  iTake: <i> <takes> | <takes> <i>
  canYou: (kun | kan | kunt | kunnen | wil | wilt | zou) <you>
  canI: (mag | kan) ik | (mogen | kunnen) we
  things: >-
    vlucht | hotel | kamer | stoel | plek | plaats | tijdstip | tijdslot | afspraak | datum | trein | bus | rit | auto
    | ticket | kaartje | tarief | reis | tafel | restaurant | winkel | filiaal | locatie | adres | abonnement | pakket
    | product | artikel | model | versie | maat | kleur | aanbod | aanbieding | bestelling | boeking | reservering
    | reservatie | account | rekening | kaart | factuur | bestand | document | notitie | rapport | link | boek | film
    | voorstelling | liedje | album | video | recept | gerecht | drankje | evenement | cursus | arts | onderwerp
  # Verbs as they end a sentence.
  infinitive: >-
    openen {verb=open} | (tonen | laten zien | weergeven) {verb=show} | (bekijken | zien) {verb=view} | zoeken {verb=search}
    | vinden {verb=find} | aanmaken {verb=create} | uitleggen {verb=explain} | boeken {verb=book} | reserveren {verb=reserve}
    | kopen {verb=buy} | bestellen {verb=order} | huren {verb=rent} | toevoegen {verb=add} | betalen {verb=pay}
    | verlengen {verb=renew} | (afspelen | spelen) {verb=play} | lezen {verb=read} | controleren {verb=check}
    | (verwijderen | wissen) {verb=delete} | weghalen {verb=remove} | (annuleren | opzeggen | afzeggen | cancelen) {verb=cancel}
    | sluiten {verb=close} | archiveren {verb=archive} | blokkeren {verb=block} | deblokkeren {verb=unlock}
    | (weigeren | afwijzen) {verb=decline} | goedkeuren {verb=approve} | bewerken {verb=edit}
    | (wijzigen | aanpassen | veranderen) {verb=change} | bijwerken {verb=update} | hernoemen {verb=rename}
    | verplaatsen {verb=move} | (verzetten | omboeken) {verb=reschedule} | kopiëren {verb=copy} | resetten {verb=reset}
    | (sturen | versturen | verzenden) {verb=send} | delen {verb=share} | doorsturen {verb=forward}
    | (opslaan | bewaren) {verb=save} | downloaden {verb=download} | uploaden {verb=upload} | exporteren {verb=export}
    | (printen | afdrukken) {verb=print} | installeren {verb=install} | volgen {verb=track}
    | (retourneren | terugsturen) {verb=return} | starten {verb=start}
    | (activeren | inschakelen | aanzetten) {verb=enable} | (deactiveren | uitschakelen | uitzetten) {verb=disable}
  # "Deel" is a part too, and "deel 2" shares nothing.
  imperative: >-
    open {verb=open} | toon {verb=show} | bekijk {verb=view} | zoek {verb=search} | vind {verb=find} | creëer {verb=create}
    | verklaar {verb=explain} | boek {verb=book} | reserveer {verb=reserve} | koop {verb=buy} | bestel {verb=order}
    | voeg {verb=add} | betaal {verb=pay} | speel {verb=play} | lees {verb=read} | controleer {verb=check}
    | (verwijder | wis) {verb=delete} | annuleer {verb=cancel} | sluit {verb=close} | archiveer {verb=archive}
    | blokkeer {verb=block} | bewerk {verb=edit} | (wijzig | verander) {verb=change} | hernoem {verb=rename}
    | verplaats {verb=move} | kopieer {verb=copy} | (stuur | verstuur) {verb=send} | bewaar {verb=save}
    | download {verb=download} | print {verb=print} | start {verb=start} | activeer {verb=enable} | deactiveer {verb=disable}
  the: de | het | die | dat | deze | dit | 't
  notAtAll: >-
    [liever | toch [maar] | doe [toch] maar | zeker | absoluut | echt | natuurlijk | helemaal | vooral | beter | ook | helaas] (niet | nie)
    | in geen geval
  previous: vorige | eerdere | laatste | oude | andere

phrases:
  choosing:
    - (<iWant> | <iTake>) [<softly>]
    - (doe | doet u | geef | geeft u) [<me>] [<softly>] | (neem | kies | pak | laten we | ik zal | ik denk dat ik) [<softly>]
    - (<canI> | <canYou> [<me>]) [<softly>]
    - (<i> (ga | gaan | kies | kiezen | opteer) | (ga | gaan | kies | kiezen) <i>) [<softly>] voor
    - ik (blijf bij | ben geïnteresseerd in | heb interesse in | heb (liever | graag) | zei | vind | probeer) | het (gaat [<me>] (om | over) | wordt) | mijn keuze is
    - liever | het liefst | toch [maar] | dan [toch] maar | alleen
  chosen:
    - <seems> [<forMe>] [<very>] <appealing> [<forMe>] | lijkt <me> [wel] wat | spreekt <me> [wel | het meest] aan
    - ziet er [<very>] <appealing> uit | vind ik [<very>] <appealing> | komt [<me>] [<very>] (goed | het beste) uit
    - <seems> (een | de) (goede | goeie | beste | juiste) (keuze | optie) | is mijn (keuze | favoriet) | heeft (mijn | de) voorkeur
    - (past | schikt | bevalt | werkt) [<me>] [[<very>] <good>] [<forMe>]
    - (<takes> | wil[len]) <i> [<softly>] | (dan | toch) maar | [maar] doen | wordt het | is het | is precies wat ik (wil | zoek | zocht)
    # The second half of "ik wil … hebben" and "voeg … toe". Not "aan" and "uit", which switch things.
    - nemen | hebben | krijgen | kiezen | geven | gehad | willen | neem | kies | toe
    - wel $
  refusing:
    - <notAtAll> | [liever | doe maar] geen | zonder | behalve | in plaats van | ipv | i.p.v, | maar niet
    - vergeet | (maakt niet uit [welke] | om het even [welke]), (behalve | maar niet)
  refused:
    - <notAtAll> | hoef ik niet | hoeft niet | valt af
  article:
    - <the> | degene
  indefinite:
    - een | 'n | mijn | m'n | ons | onze | uw | jouw
  linking:
    - met | van | in | op | bij | voor | naar | over | uit | genaamd
  noun:
    - <entry> | opties | lijst | widget | paneel | knop
  thing:
    - <things>
  and:
    - en [ook | nog | daarbij] | & | + | plus
  alongWith:
    - samen met | evenals | alsook
  or:
    - of | ofwel | / | vs | versus
  then:
    - dan | daarna | vervolgens
  # No correction: "koffie, maar wel met melk" still wants the coffee.
  instead:
    - maar [wel]
  correcting:
    - '[nee,] (wacht | sorry | oeps | eigenlijk | toch liever)'
    - '[nee,] (ik (bedoel | bedoelde) | correctie | herstel | bij nader inzien | ik heb me bedacht)'
  verb:
    - <infinitive>
    - <imperative> [<me>] [maar | even | eens]
    - (ga | gaat u) naar {verb=go to} | zoek naar {verb=search} | laat [<me>] [eens | maar] zien {verb=show}
    - ik (boek {verb=book} | reserveer {verb=reserve} | koop {verb=buy} | bestel {verb=order})
  it:
    - het | hem | 'm | die | dat | deze | dit | ze
  again:
    - '[doe (dat | het) | [doe] hetzelfde] (opnieuw | nog (eens | een keer | een keertje) | nogmaals)'
    - herhaal (dat | het)
  inList:
    - in | uit | van | onder | bij
  inChat:
    - (in | uit | van) de chat
  inEarlierList:
    - (uit | van | op | in) de <previous> (lijst | pagina | opties | resultaten | zoekopdracht) {back=1}
    - van (daarnet | net | zonet | zojuist | eerder | daarvoor | daarjuist) {back=1}
    - (uit | van | op | in) (de ({place:ordinal} | oorspronkelijke {place=1}) (lijst | pagina) | pagina {place:number})
