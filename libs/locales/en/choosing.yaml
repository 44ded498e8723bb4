# What stands around the name of an option.

words:
  really: really | just | definitely | actually | probably | absolutely | totally | certainly | also | still
  very: very | really | pretty | quite | so | just | absolutely | totally | perfectly | definitely | exactly | all
  great: >-
    good | great | perfect | nice | lovely | excellent | wonderful | awesome | amazing | fantastic | terrific
    | brilliant | ideal | cool | super | best | better | right | correct | acceptable | suitable
  fine: fine | ok | okay | alright
  good: <great> | <fine>
  appealing: <good> | fun | interesting | preferable | entertaining | delicious | tasty | convenient
  seems: >-
    is | 's | are | sound[s] | look[s] | seem[s] | appear[s] | (will | would | should | 'll | 'd) (be | sound | look)
  forMe: (for | to | with | by) (me | us)
  i: i | we
  iWant: >-
    <i> [<really>] (want | need | would [<really>] (like | love | prefer) | prefer | like | love)
    | (i'd | we'd) [<really>] (like | love | prefer)
  iWill: >-
    (i'll | we'll | <i> (will | shall)) [<really>] | (i'm | i am | we're | we are) (going to | gonna)
    | let's | let (us | me) | lemme | <i> (would | 'd) rather | i'd rather
  canYou: (can | could | would | will) (you | u)
  canI: (can | could | may) <i>
  take: >-
    take | choose | pick | select | go (with | for) | have | get | do | try | use | stick with | settle (on | for)
    | opt for | grab | confirm | accept | proceed with | continue with | go ahead with
  things: >-
    flight | hotel | room | seat | slot | time | time slot | appointment | date | day | train | bus | ride | car | ticket
    | fare | trip | table | restaurant | place | store | shop | location | address | plan | package | tier | product
    | model | version | size | colo[u]r | offer | deal | order | booking | reservation | account | card | invoice
    | file | document | note | page | report | link | article | book | movie | film | show | showing | song | album
    | video | recipe | dish | meal | drink | meeting | event | course | class | doctor | service | method | topic

phrases:
  choosing:
    - '<iWant> [[you] to [go]]'
    - '<i> [<really>] (wanna | choose | chose | pick | select | fancy | said | do want)'
    - (<i> would | i'd | gonna) <take> | going (with | for) | (<i> [have] | i've) (decided | settled) on | <i> can do
    - '[<iWill> | <iWant> to | <i> wanna | <canI> | <canYou>] [<really>] [go ahead and] <take>'
    - '<iWill> | <canYou> | <canI> | go ahead and'
    - (give | get) (me | us) | gimme | make it | let's say | whichever (is | has) | (put me down | sign me up | book me in) for
    - "(i'm | i am | we're | we are) (interested in | going (with | for) | looking for | after | happy with)"
    - "(it's | it is | that's | that would be | it'll be | it would be | it has to be | my (choice | pick | answer) is)"
  chosen:
    - '<seems> [<very>] [the] <appealing> [enough] [<forMe>]'
    - '<seems> [like] (a | an | the) [<very>] <appealing> (one | choice | option | pick | idea | fit | suggestion | <things>)'
    - "[<really>] (works | (will | would | should | 'll) (work | do)) [<very>] [<good> | well | nicely] [<forMe>]"
    - '[that] you (have [got] | offer) | available'
    - "it is | suits [me | us] [<good>] | (is | 's) it | (is | 's | sounds like) (the one | my (choice | pick | favo[u]rite)) [<iWant>]"
    - "(is | 's) [exactly | just] what (<iWant> | <i> (wanted | needed))"
  refusing:
    - 'not | non | without | except [for] | (anything | any | whichever) (but | except | other than)'
    - "<i> (don't | do not) (want | like | need | mean) | <i> (didn't | did not) (mean | want | say)"
    - 'forget [about] | skip | neither'
    - 'but [not] | apart from | other than | instead of | rather than'
  article:
    - the | that | this | those | these
  indefinite:
    - a | an | some | my | our | your
  linking:
    - with | of | in | at | on | for | by | from | to | about | called | named
    - "(that | which) (has | have | is | are | costs | leaves | comes with) | that's | leaving | departing"
  noun:
    - 'one[s] | pair | <entry> | options | panel | widget | button | list'
    # Its "for" is no misheard four.
    - (<entry> | number) <forMe>
  thing:
    - <things>
  and:
    - and | & | + | plus | also
  alongWith:
    - as well as | along with | together with
  or:
    - or | / | nor | vs | versus
  instead:
    - but [rather]
  then:
    - then | after that
  correcting:
    - '[no,] (wait | sorry | actually | oops)'
    - "[no,] (i (mean | meant) [to say] | scratch that | make that | on second thought[s] | (i've | i have | i) changed my mind)"
  verb:
    - open | show | view | display | see | watch | play | read | listen to | visit | check | check out | look at
    - '(show | bring | pull) (me | us | up) {verb=show} | (go | take me) back to {verb=open}'
    - book | reserve | buy | order | purchase | rent | add | schedule | apply | pay | pay for | renew | upgrade to
    - delete | remove | cancel | close | clear | archive | drop | discard | erase | hide | block | decline | reject
    - edit | change | update | fix | rename | move | copy | duplicate | replace | reschedule | restore | reset
    - send | share | forward | save | download | upload | export | import | print | install | track | return | refund
    - start | run | launch | restart | enable | disable | lock | unlock | activate | deactivate | switch to | approve
  it:
    - it | that | this | (that | this) one | them
  again:
    - '[do (it | that | this | the same [thing])] (again | once more | one more time)'
    - same again | redo (it | that)
  inList:
    - in | from | on | under | of
  inChat:
    - '(in | from) [the] chat [list | options]'
  inEarlierList:
    - '(from | on | in | of) the (previous | earlier | last | other | old) (list | page | options | results | ones | search) {back=1}'
    - '(from (before | earlier) | you (showed | listed | gave | mentioned) [me] (before | earlier)) {back=1}'
    - '(from | on | in | of) (the ({place:ordinal} | original {place=1}) (list | page | results | search) | page {place:number})'
