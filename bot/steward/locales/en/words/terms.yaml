# Left out of searches.
common: >-
  a about again am an and any anything are as at be been being by called can could did do does for
  from had has have he her his how i in is it its kind know many me much my named now of on or our
  please she should sort that the their them there these they this those to type us was we were what
  whats when whens where wheres which who whos whom whose why will with would you your
# Forms that the stemmer does not bring together.
plain_forms: >-
  ate:eat bought:buy brought:bring built:build caught:catch children:child chose:choose drank:drink
  drew:draw driven:drive drove:drive eaten:eat favorite:favourite fed:feed felt:feel flew:fly found:find
  gave:give given:give gone:go got:get grew:grow held:hold hid:hide hidden:hide kept:keep knew:know
  left:leave lent:lend lost:lose made:make met:meet paid:pay people:person ran:run said:say
  sang:sing saw:see seen:see sent:send sold:sell spent:spend spoke:speak taken:take taught:teach
  thought:think told:tell took:take went:go won:win wore:wear written:write wrote:write color:colour
  mum:mother rang:ring swam:swim swept:sweep mom:mother dad:father boss:manager
