# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: what | what's | whats | which | who | who's | whom | whose | when | when's | where | where's | why | how | how's
  auxiliary: >-
    is | are | am | does | did | can | could | would | will | should | shall | may | isn't | aren't | doesn't
    | don't you | won't
  subject: i | you | we | it | there | they | he | she | the | this | that | my
  order: >-
    tell | give | find | search | look | get | make | set | put | turn | switch | take | bring | help | let | call | text
    | email | remind | list | write | create | explain | describe | compare | repeat | suggest | recommend | include
    | use | go | keep | try | ask | calculate | convert | translate | transfer | deliver | ship | notify | throw in
  often: usually | often | normally | typically | sometimes | mostly | mainly | generally | commonly | originally | traditionally
  done: >-
    made | used | based | known | called | named | built | found | sold | located | written | released | published
    | produced | served | cooked | eaten | filled | shaped | covered | mixed
  moment: <weekday> | today | tomorrow | tonight | noon | <clock> [<half>] | <number> <half>

phrases:
  question:
    - ^ [at | in | on | for | to | from] <wh>
    - ^ <auxiliary> [<subject>]
    - ^ (was | were | has | have | had) <subject>
    - ^ do (i | you | u | we | they | these | those | any | all | both)
    - '(tell me [more] | more (info | information | details)) [about | on] | <i> wonder | compare | difference between'
    - ^ (repeat | describe | explain | say)
  politeQuestion:
    - ^ (<canYou> | <canI>) [please | just] (<take> | give | make it)
    - ^ (<canYou> | <canI>) [please | just] (open | show | see | book | reserve | buy | order | add | play | watch | send | stop | cancel)
  request:
    - ^ <order>
    - ^ (<iWant> | <iWill> | <canYou> | <canI> | <i> (have to | must | wanna)) <word>
    - "^ (i'm | i am | we're | we are) (looking | searching | trying)"
    - ^ please <word>
  objection:
    - but | however | though | although | except | unless | if | provided | as long as | only (if | when) | depending | assuming
    - too | never | not | n't | cannot | can't | won't | don't | doesn't | didn't | isn't | wasn't | wouldn't | no longer
    - maybe | perhaps | possibly | might | later | not yet | before (i | we | you) | until | think (about | it over)
    - (it | that | this | them | me | us | the <things> | (my | our | your | a | an) <word> [<word>]) first $
    - beforehand | before (that | then | doing) | first (of all | things first)
    - hate | dislike | awful | terrible | horrible | bad | worse | worst | overpriced | over [my | our] budget | already | allergic
    - ^ (liked | loved | disliked | laughed at | emphasi(s|z)ed | questioned | reacted)
    - (you | he | she | they) said
    - (check with | ask | talk to) my | changed my mind | on second thought[s] | undo | kidding | joking | by mistake
    # Still deciding: "Ibis looks nice. I'll get back to you"
    - decide | deciding | sleep on (it | that) | get back to you | let you know | (need | have | want) to think | hold off
    - keep (looking | searching | browsing) | (look | shop) around | ask (the | our) (boss | team | wife | kids) | should <i>
    - (do | would) you (pick | choose | recommend | suggest | think) | let me (confirm | do | double check) (it | that | this) $
    - (and | then) (remove | delete | ignore) (it | that) | take (it | that) back
    # A count, and no position: "I need two", "get me one", "2 of those"
    - (need <number> | (give me | get me | gimme) <spelt> | (want | like | have | take | get | buy) one) $
    - ^ <number> of (these | those | them)
    # Ordinals and times that point at nothing on the list
    - ^ ((<ordinal> | last) (time | class) | top (class | service) | me (first | two | 2) | (it's | that's) final) $
    - (last | good) <weekday> | (choose | pick | select | confirm) on <weekday> | (it's | it is) <moment> now
    - ^ (by | from) <moment> $
    - at the (earliest | latest) $
    # Its "too" is no misheard two.
    - (the | that | this) (<entry> | number) too
    # Words of agreement that do not agree
    - (yeah right | oh right | please correct | (<yeah> | ok | okay | sure), <i> (guess | suppose)) $
    - (ok | okay | k | alright), [<thanks>,] (<farewell> | (that | this) helps | <i> understand | fair enough)
    - ^ (ok | okay | right), (so | well) $
    # The reason for cancelling or returning it has gone.
    - (still (want | need) (it | that | this | them) | (works | (is | it's) <good>) now) $
    - sorry (about | for) (the | my | <ordinal>)
  searching:
    - else | other[s] | another | different | alternative[s] | similar | instead
    - ^ [show [me]] (more | next) [please] $
    - (anything | something | any) <word>
    - more (<things> | options | results) | (under | below | over | above | less than | more than | up to | at most | at least) (<sign> | <amount>)
    - cheaper | (a | an) (better | bigger | smaller | nicer | closer) | prefer (a | an) | (see | show me) the rest
    - ^ (before | after | later | earlier) [than] [<clock> | <number>]
    - only $
  describing:
    - ^ [not] [it's | it is | it was] (the | that | this) [<word> [<word> [<word>]]] (one[s] | <entry> | panel)
    - "^ (<i> (mean | meant | (don't | do not | didn't) (mean | want)) | (i'm | i am | i was | i wasn't) [not] (thinking | talking | referring | meaning)) <word>"
    - the one[s] (with | that | which | where | who | whose | about | from | by)
    - ^ [not] one (with | that | where | about | from | by | in)
  stating:
    - ^ (it | it's | its | this | that | they | there's | there (is | are | was) | he | she | the | a | an | not) <word>
    - ^ (was | has | had | contains | comes | takes place | features | includes | with | without | about | by | from) <word>
    - ^ (is | are | which (is | was | has)) (a | an | in | from | about | not | very | <often> | <done>)
    - ^ can [also] (be | have)
    - ^ (<often> | <done> | set (in | during) | very | popular | traditional)
    - <word> (is | was | are | were | has) (a | an | the | by | from | about | one of | not | <often> | <done>)
    - <word> <done> (in | by | with | from | on | as | for | during | like)
  lacking:
    - no | not | non | never | without | don't | excluding | excluded | except | unavailable
    - (sugar | gluten | dairy | alcohol | nut | fat | caffeine | lactose | meat | smoke | ad) free
  praising:
    - good | great | nice | lovely | excellent | wonderful | awesome | fantastic | terrific | brilliant | super | perfect | cool
  everyday:
    - <wh> | <auxiliary> | <subject>
    - after | before | again | all | any | away | back | down | here | home | inside | off | out | over | there | up | us | them | her | him
    - today | tomorrow | yesterday | tonight | day | night | week | month | year | time | hour | minute | morning | next | past
    - big | small | little | long | short | high | low | new | old | hot | cold | easy | hard | free | full | real | same | best | more | much | many
    - family | friend[s] | people | man | woman | house | work | life | world | way | thing[s] | name | light[s] | water | food | money | phone | car
    - be | have | do | make | get | go | come | know | say | tell | give | keep | put | set | turn | help | find | need | want | use | take | clean
