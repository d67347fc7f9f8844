help: "**People**\n`talk to a human` · `show my approvals`"

admin: an admin
member: another member
guest: someone else
approve: Approve
decline: Decline
withdraw: Withdraw
filed: "This needs approval from {who}, so I've asked. It isn't done yet, and I'll tell you what they decide.\n{summary}"
request: "**{name}** asks for your approval:\n{summary}"
waiting: "Still waiting for approval:\n{summary}"
counts: "For you to decide: {decide}. Yours that are waiting: {mine}."
none: Nothing is waiting for approval.
approved: "You approved **{name}**'s request, and I've told them.\n{outcome}"
approved_by: "**{name}** approved your request.\n{outcome}"
fell_through: "You approved **{name}**'s request, but there was a problem, and I've told them.\n{summary}\n\n{outcome}"
fell_through_by: "**{name}** approved your request, but there was a problem.\n{summary}\n\n{outcome}"
declined: "You declined **{name}**'s request, and I've told them.\n{summary}"
declined_by: "**{name}** declined your request, so nothing was changed.\n{summary}"
withdrawn: Withdrawn. Nobody can approve it now.
closed: That request was already decided or withdrawn, so nothing was changed.
not_yours: Your role no longer lets you decide this, so nothing was changed.
outdated: The details have changed since it was asked for, so nothing was changed. It needs a new request.
already_asked: That's already waiting for approval, so nothing was changed. I'll tell you as soon as it's decided.
too_many: You have {limit} requests waiting already, so nothing was changed. Say `show my approvals` to withdraw some.
nobody: This needs approval from {who}, and I know of nobody but you who can give it, so nothing was changed. Ask one to message me, then try again.

no_desk: Nobody has been set up to take over from me, so I passed nothing on. An admin can say `send hand-offs here` in the channel that should get them.
no_desk_admin: Nobody has been set up to take over from me, so I passed nothing on. Say `send hand-offs here` in the channel that should get them.
what_about: Of course. What do you need help with?
summary_too_long: That's too long to pass on, so nothing was sent. Please keep it under {limit} characters.
exchange: "› {said}\nSteward: {answered}"
pass_on: "Shall I pass this on to the team, with your name? They'll see nothing else.\n\n{summary}\n\nTo put it your own way, say `talk to a human about …`."
passed_on: Passed on. The team has your name, so they can write to you directly.
wants_human: "🙋 {who} would like to talk to a person.\n\n{summary}"
undelivered: I couldn't reach the team's channel after all, so nobody has seen your message. Please contact an admin directly.
desk_here: From now on, when someone asks for a human, I'll pass it on here.
desk_closed: Hand-offs are off. Say `send hand-offs here` in a channel to turn them on.
