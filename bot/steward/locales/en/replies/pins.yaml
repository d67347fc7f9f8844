command_pin: "Keep a list up to date in this chat: /pin shopping"
heading: 📌 On {place}
empty: Nothing left.
put_back: ↩ {title}
pinned: I'll keep {place} up to date in the next message. Tap its buttons to tick things off.
unpinned: I've stopped updating {place}. Everything on it is still there.
gone: This copy of {place} is no longer updated.
no_list: There's nothing on {place} yet, so I pinned nothing. Add something to it first.
not_pinned: I haven't pinned {place}, so nothing was changed.
too_many: I can keep {limit} lists pinned in one chat, so nothing was changed. Unpin one first.
