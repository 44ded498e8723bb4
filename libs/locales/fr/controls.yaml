# Courtesy, and phrases that are a message in themselves.

words:
  oui: oui | ouais | ouai | oué | ouep | ouaip | oui(i|ii) | vi | yes | yep
  accurate: <good> | exact | correct | vrai | ça | cela | d'accord | confirmé | validé
  halt: arrête[r|z] | annule[r|z] | stop | stoppe[r|z] | quitte[r|z] | abandonne[r|z] | interromp(s|re|ez) | cesse[r|z] | cancel
  wantYouTo: <canYou> | <iWant> | il faut | on | j
  task: >-
    (l | le | la | ce | cette | ma | mon) [derni(er|ère)]
    (action | opération | demande | requête | tâche | processus | traitement) [en cours]
  lists: liste | options | choix | menu | résultats | propositions | suggestions
  theList: (la | le | les | ces | cette | tes | vos) <lists>
  toTheList: (à la | au | aux | à ces | vers (la | le | les)) <lists>
  goBack: retour | revenir | revien(s|t) | revenez | revenons | retourne[r|z] | retournons | on revient | ramène[z] moi
  aMoment: '[juste] (un (instant | moment) | (une | deux | 1 | 2) [petite[s]] (seconde[s] | sec | minute[s]))'
  ofThese: (de | des | parmi) (ceux | celles) (ci | là) | d'entre (eux | elles) | des <several> | de ces <lists> | de [tout] ça

phrases:
  please:
    - s'il (vous | te) plaît | svp | stp | s.v.p | sivouplait | steuplait | please | si possible | je (vous | te) prie | 🙏
  courtesy:
    # By itself "merci" declines as often as it accepts.
    - "[un grand] (merci | mci | thanks) [beaucoup | bcp | bien | infiniment | à (toi | vous)] [d'avance | pour tout | (pour | de) (ton | votre | l) aide]"
    - je (vous | te) remercie | c'est gentil
    # These may mean "no need", so they agree to nothing by themselves.
    - ^ (c'est (bon | correct) | ça (va | ira) | bien), merci
    - voilà, (merci | c'est tout | au revoir) | <oui>, allô | allô, <oui>
    - (bonjour | bonsoir | salut) [[à] tous] | coucou | bjr | slt | hello | allô | monsieur | madame | bot | assistant
    - au revoir | à bientôt | bye | bonne (journée | soirée) | cordialement | cdlt
    # "À mardi" takes leave, and picks no Tuesday.
    - ^ à (<weekday> | demain | ce soir | plus [tard] | tout à l'heure) $
    - (c'est | voilà | (ce | ça) sera) tout [pour (le moment | aujourd'hui | l'instant)]
    - euh[h] | heu | hum | hm[m] | ah | oh | eh bien | bah | ben | bon | allez | oups | pardon | désolé[e]
    - alors | donc | du coup | juste | en fait | plutôt | finalement | au final | maintenant | tout de suite | [pour] moi | pour nous
    - je (pense | crois | dirais) [que | qu]
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  # Not "si", which is also "if", nor "ça va" and "ça ira", which also decline.
  'yes':
    - <oui> | 👍 | 👌 | ✅ | ✔
    - bien sûr [que oui] | mais oui | bien entendu | absolument | tout à fait | exactement | exact | certainement | évidemment
    - effectivement | en effet | affirmatif | carrément | volontiers | avec plaisir | pourquoi pas | correct | sans (aucun doute | hésiter)
    - je [le | la] (confirme | valide) | j'(accepte|approuve) | je suis (d'accord | sûr[e] | certain[e]) | confirme[r|z] | valide[r|z]
    - (je (confirme | valide) | confirme[r|z] | valide[r|z]) (la (commande | réservation) | le (paiement | rendez-vous))
    - vas-y | allez-y | allons-y | on y va | c'est parti | go | fonce[z] | fai(s|tes) (le | ça | donc) | faisons (ça | comme ça) | on fait (ça | comme ça)
    - (tu peux | vous pouvez) (y aller | confirmer | valider | procéder | le faire)
    - (c'est [tout] | tout (est | me semble) | (ça | cela) ([me] (semble | paraît) | a l'air) | (ce | ça) serait) [<very> | bien | exactement] <accurate> [<forMe>]
    - (ça | cela | tout) (<suits> | marche | roule | fonctionne) [[<very>] bien | parfaitement] [<forMe>]
    - (tu as | t'as | vous avez) [tout à fait] raison | [c'est une] [très] bonne idée | (c'est [un] | la réponse est) oui
    - c'est [bien | exactement] (<theOne> (ci | là) | ce que je (veux | voulais) [dire])
    - (je [le | la | les] prends | je (le | la) veux | je veux bien) $
  okay:
    # "Top" must not be left to English, where it is the first option.
    - ok | okay | oki | okey | d'accord | d'acc | dac | entendu | voilà | pas de (problème | souci[s]) | aucun problème
    - '[<very> | tout] (bien | parfait | super | génial | excellent | top | nickel | impeccable | impec | cool | ok) | tout bon'
  'no':
    - non | nan | nn | no | nope | négatif | 👎 | ❌
    - (absolument | certainement | surtout | sûrement | vraiment) pas | bien sûr que non | [même] pas question | hors de question | jamais
    - pas (du tout | vraiment | maintenant | encore | aujourd'hui | pour (le moment | l'instant) | cette fois | d'accord | la peine | besoin) | pantoute
    - je [ne] (pense | crois | veux | préfère) pas | je [ne] suis pas (d'accord | intéressé[e]) | sans façon | je refuse | ne (le fais | le faites) pas
  stop:
    - "[<wantYouTo>] (<halt> [ça | cela | le | la | <task> | ce que (tu fais | vous faites)] | l'(annuler|arrêter))"
    # Not "laisse faire", which drops a matter in Canada and lets it run in France.
    - '[non] (laisse[r|z] tomber | oublie[z] [ça]) | non (arrête[z] | annule[z]) | 🛑'
    - ^ (ça suffit | [c'est] assez) $
    - tais-toi | taisez-vous | silence | chut | arrête[r|z] de parler | arrête-toi | arrêtez-vous
  stopChoosing:
    - '[<wantYouTo>] ((<halt> | oublie[r|z] | laisse[r|z] tomber) (tout [ça] | <theList> | la sélection) | tout (annuler | arrêter))'
    - '[<wantYouTo>] ([tout] recommenc(e|er|ez|ons) [tout | à zéro | (du | depuis le) début] | repart(ir|ons) (de | à) zéro)'
  keepChoosing:
    - '[je | on] (continu(e|er|ez|ons) [(à | de) choisir] | poursuivre) | garde[r|z] <theList>'
    - '[ne | n] <halt> pas | ne pas <halt>'
  return:
    # Elsewhere "retour" is a way back, or a parcel sent back.
    - ^ (retour | revenir) $
    - '[<canI>] <goBack> (<toTheList> | en arrière)'
    - "<goBack> (<toTheList> | à la page) (précédent[e|s|es] | d'avant) {back=1}"
    - (repren(ds|dre|ez|ons) | revoir | rouvr(e|ez|ir) | réaffiche[r|z] | remontre[r|z] [moi]) <theList>
    - (montre[r|z] | affiche[r|z]) [moi] [encore | (à | de) nouveau] <theList> [encore | (à | de) nouveau]
    - (c'était quoi | quel(les|s) étaient) [déjà] <theList> [déjà] | <where> en (étions-nous | était-on) | on en était <where>
  returnTo:
    - <goBack> (à | au | aux)
  other:
    - l'autre [option | choix]
  wrong:
    - "[c'est | ce n'est] pas (ça | <theOne> (ci | là) | (le | la) bon[ne] | correct | exact | vrai | bon)"
    - "[c'est] (faux | incorrect | une erreur) | mauvais[e] (choix | option)"
    - "[c'est | ce n'est] pas ce que (je (veux | voulais) [dire] | j'ai (demandé | dit))"
  rejection:
    - aucun[e] [<ofThese> | <entry>] [[ne] (<suits> | convient | m'intéresse)] | rien [de tout ça | [ne] <suits>]
    - ni l'un[e] ni l'autre | pas (ceux | celles) (ci | là) | (je n'en (veux | aime) | je n'aime | j'en veux) aucun[e]
    - autre chose | quelque chose (d'autre | de différent) | quoi d'autre
    - "[tu as | t'as | vous avez | as-tu | avez-vous | y a-t-il | il y a | y a] (autre chose | d'autres <lists>)"
  hesitation:
    - euh[h] | heu | hum | hm[m] | mouais | attend(s|ez) | 🤔
    - "[je] [ne] (sais | suis) pas [trop | encore | sûr[e]] | pas sûr[e] | chais pas | jsp | aucune idée | peut-être | j'hésite [encore]"
    - (après | ensuite) je confirme
    - '[attend(s|ez) | (donne[z] | laisse[z]) moi] <aMoment>'
    - laisse[z] moi (réfléchir | voir) | je (réfléchis | vais [y] réfléchir) | voyons [voir] | (difficile | dur) (de | à) choisir
  optOut:
    - '[me | se] (désabonner | désinscrire) | (désabonne[z] | désinscri(s|vez)) moi | désabonnement | désinscription'
