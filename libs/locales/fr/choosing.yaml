# What stands around the name of an option.

words:
  really: bien | vraiment | juste | plutôt | donc | alors | finalement
  very: très | vraiment | tout à fait | super | plutôt | parfaitement
  good: >-
    bien | bon[ne] | parfait[e] | super | génial[e] | excellent[e] | idéal[e] | top | nickel | impeccable | impec | ok
    | cool | formidable | magnifique
  appealing: <good> | mieux | sympa | intéressant[e] | pratique | préférable | correct[e]
  seems: est | sont | c'est | sera | serait | (ça | ce) (sera | serait) | [ça] (a l'air | [me] (semble | paraît))
  forMe: pour (moi | nous)
  suits: (me | nous) (va | vont | convient | conviennent | conviendrait | plaît) | (m | nous) (ira | irait | arrange)
  iWant: >-
    (je (veux | voudrais | voulais | souhaite | souhaiterais | désire | préfère | préférerais) | j'(veux|voudrais)
    | j'aimerais | j'aimerai | on (veut | voudrait | aimerait | préfère)
    | nous (voulons | voudrions | souhaitons | aimerions | préférons)) [<really>]
  iWill: (je vais | j'vais | on va | nous allons) [<really>]
  canYou: >-
    [est-ce que] (tu (peux | pourrais) | vous (pouvez | pourriez)) | (peux | pourrais) tu | (pouvez | pourriez) vous
    | veuillez | merci (de | d)
  canI: '[est-ce que] je (peux | pourrais) | (puis | pourrais) je | on peut | peut-on'
  take: prendre | choisir | sélectionner | avoir | essayer | garder | partir sur | opter pour | y aller avec | confirmer
  things: >-
    vol | hôtel | chambre | siège | place | créneau | horaire | rendez-vous | rdv | date | jour | train | bus | trajet
    | voiture | billet | tarif | voyage | table | restaurant | resto | magasin | boutique | adresse | formule | forfait
    | abonnement | produit | modèle | version | taille | couleur | offre | commande | réservation | compte | carte
    | facture | fichier | document | note | page | rapport | lien | article | livre | film | séance | chanson | album
    | vidéo | recette | plat | boisson | réunion | événement | cours | médecin | service | méthode | sujet | paire

phrases:
  choosing:
    - <iWant> | j'aime [bien]
    - (<iWill> | <iWant> | <canI> | <canYou>) [me | m] [<take> | donner | mettre]
    - (je | on) (prends | prend | prendrai | prendrais | choisis | choisit | sélectionne | garde | retiens | confirme | valide) [<really>]
    - j'(prends|opte) [pour] | (je pars | on part | partons) sur | (j'y vais | allons-y | vas-y | allez-y | go) (avec | pour)
    - pren(ds|ez|ons|dre) | choisi(s|r|ssez) | sélectionne[r|z] | (donne[z] | mets | mettez) (moi | nous) | disons | on va dire
    - (va | ok | d'accord | c'est parti) pour | j'ai (choisi | dit) | je suis intéressé[e] par
    - c'est | (ce | ça) sera | mon choix (est | c'est | se porte sur) | il me (faut | faudrait)
  chosen:
    - <seems> [<very>] [le | la] <appealing> [<forMe>]
    - <seems> (un | une | le | la) [<very>] (<good> | meilleur[e]) (choix | option | idée)
    - "[ça] (<suits> | m'intéresse | me tente | fera l'affaire) [[<very>] bien | parfaitement | mieux]"
    - (ira | conviendra | convient) [[<very>] bien | parfaitement] | (est | c'est) [exactement] ce qu'il me faut
  # Not "plus": "je veux plus le premier" has dropped its "ne", and refuses.
  refusing:
    - '[mais | surtout | non] pas | sans | sauf | hormis | excepté | à part | ni'
    - "[je] [ne | n] (veux | voulais | aime | prends | souhaite) pas [de | dire] | j'aime pas | ce n'est pas"
    - n'importe (lequel | laquelle | quoi) sauf | oublie[z] | au lieu (de | du | d) | à la place (de | du | d) | plutôt (que | qu)
  refused:
    # Only at the end, or "non remboursable" would be a no and then a pick.
    - (non | [surtout | certainement] pas | pas question | jamais) $
    - "[ne] (<suits> | m'intéresse | me tente) pas"
  article:
    - le | la | les | l | ce | cet | cette | ces
  indefinite:
    - un | une | des | mon | ma | mes | notre | nos | ton | ta | votre | vos
  linking:
    - avec | de | d | du | à | au | aux | en | dans | sur | pour | par | chez | appelé[e]
    - qui (a | est | coûte | part | s'appelle)
  noun:
    - <theOne> | ceux | celles | <entry> | options | panneau | widget | bouton | liste
  thing:
    - <things>
  and:
    - et | & | + | et aussi
  alongWith:
    - ainsi (que | qu)
  or:
    - ou [bien | alors] | / | vs
  instead:
    - mais [plutôt]
  then:
    - puis | ensuite | et après
  correcting:
    - '[non,] (attend(s|ez) | pardon | désolé[e] | oups | en fait | enfin | plutôt | finalement)'
    - "[non,] (je (veux | voulais) dire | j'ai changé d'avis | je me suis trompé[e] | tout compte fait)"
  # A verb opens its clause. Elsewhere "montre", "commande" and "réserve" are nouns.
  verb:
    - >-
      ^ (ouvr(e|ez|ir) {verb=open} | (montre[r|z] | affiche[r|z] | fai(s|tes) [moi] voir) {verb=show}
      | (voir | consulte[r|z] | visualise[r|z]) {verb=view} | (va | allez | aller | accède[r|z]) (à | au | aux | sur | dans) {verb=go to}
      | (cherche[r|z] | recherche[r|z]) {verb=search} | trouve[r|z] {verb=find} | crée[r|z] {verb=create}
      | explique[r|z] {verb=explain}) [moi | nous]
    - >-
      ^ (regarde[r|z] {verb=watch} | (joue[r|z] | écoute[r|z]) {verb=play} | li(s|re|sez) {verb=read}
      | vérifie[r|z] {verb=check}) [moi | nous]
    - >-
      ^ [je | j] (réserve[r|z] ({verb=book} | {verb=reserve}) | achète[r|z] ({verb=buy} | {verb=purchase})
      | commande[r|z] {verb=order} | loue[r|z] {verb=rent} | (ajoute[r|z] | rajoute[r|z]) {verb=add}
      | (paie | paye[r|z]) {verb=pay} | planifie[r|z] {verb=schedule} | renouvel(le|er|ez) {verb=renew}) [moi | nous]
    - >-
      ^ [je | j] ((supprime[r|z] | efface[r|z]) {verb=delete} | (retire[r|z] | enlève[r|z]) {verb=remove}
      | (annule[r|z] | résilie[r|z]) {verb=cancel} | ferme[r|z] {verb=close} | archive[r|z] {verb=archive}
      | masque[r|z] {verb=hide} | bloque[r|z] {verb=block})
    - >-
      ^ (modifie[r|z] ({verb=edit} | {verb=change}) | change[r|z] {verb=change} | (mets | mettre | mettez) à jour {verb=update}
      | renomme[r|z] {verb=rename} | déplace[r|z] {verb=move} | copie[r|z] {verb=copy} | remplace[r|z] {verb=replace}
      | reporte[r|z] {verb=reschedule} | restaure[r|z] {verb=restore} | réinitialise[r|z] {verb=reset})
    - >-
      ^ (envo(ie|yer|yez) {verb=send} | partage[r|z] {verb=share} | (enregistre[r|z] | sauvegarde[r|z]) {verb=save}
      | télécharge[r|z] {verb=download} | exporte[r|z] {verb=export} | importer {verb=import} | imprime[r|z] {verb=print}
      | installe[r|z] {verb=install} | suivre {verb=track} | rembourse[r|z] {verb=refund}) [moi | nous]
    - >-
      ^ ((lance[r|z] | démarre[r|z]) {verb=start} | redémarre[r|z] {verb=restart} | active[r|z] {verb=enable}
      | désactive[r|z] {verb=disable} | verrouille[r|z] {verb=lock} | (déverrouille[r|z] | débloque[r|z]) {verb=unlock}
      | approuve[r|z] {verb=approve})
  it:
    - ça | cela | ceci | <theOne> (ci | là) | l'(annuler|arrêter)
    # "Ouvre-le"
    - (le | la | les) $
  again:
    - encore [une fois] | (à | de) nouveau | une fois de plus
    - refai(s|re|tes) [le | ça | pareil | la même chose] | la même chose
  inList:
    - dans | de | d | du | des | sur | sous
  inChat:
    - (dans le | du) (chat | tchat) | (dans | de) la (conversation | discussion)
  inEarlierList:
    - "(de | dans | sur) (la (liste | page | recherche) (précédente | d'avant) | l'(ancienne|autre) liste) {back=1}"
    - "(d'avant | de tout à l'heure | de tantôt | des résultats précédents) {back=1}"
    - '(de | dans | sur) la ({place:ordinal} (liste | page | recherche) | page {place:count})'
