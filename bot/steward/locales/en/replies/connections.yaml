command_connect: Connect Google Calendar, iCloud, Outlook or another calendar
command_calendars: See your connected calendars, and choose where new events go
help: |-
  **Your own calendars**
  `connect my calendar`
  `show my calendars`
  `use Work for new events`

how_caldav: |-
  For **iCloud, Fastmail, Nextcloud** or another CalDAV server, send me this as one message:
  `{/}connect caldav ADDRESS USER PASSWORD`
  For the first two, `{/}connect icloud USER PASSWORD` or `{/}connect fastmail USER PASSWORD` is enough. Use an app password. I store it encrypted, and no model sees it.
how_feed: |-
  For any **published calendar**, which I can only read:
  `{/}connect ADDRESS.ics`
how_google: For **Google Calendar**, use the button or send `{/}connect google`.
how_outlook: For **Outlook** or **Microsoft 365**, use the button or send `{/}connect outlook`.
outlook_button: Outlook
google_button: Google Calendar
form_caldav_intro: For **iCloud** (caldav.icloud.com), **Fastmail** (caldav.fastmail.com), **Nextcloud** or another CalDAV server, use an app password. I store it encrypted, and no model sees it.
form_feed_intro: For any **published calendar**, I need its .ics address. I can only read those.
form_caldav: CalDAV account
form_feed: .ics address
form_title: Connect a calendar
form_submit: Connect
form_url: Address
form_username: User name
form_password: App password

google_not_set_up: Google sign-in isn't set up on this Steward; whoever runs it can add GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET. Meanwhile I can read your calendar if you send `{/}connect` with its “secret address in iCal format”, from Google Calendar's settings.
outlook_not_set_up: Microsoft sign-in isn't set up on this Steward; whoever runs it can add MICROSOFT_CLIENT_ID and MICROSOFT_CLIENT_SECRET. Meanwhile I can read your calendar if you publish it in Outlook's settings and send `{/}connect ADDRESS.ics`.
google_if_stuck: If Google says “Access blocked”, the app is still in testing or has the wrong redirect address. Ask whoever runs Steward to run `steward doctor`.
outlook_if_stuck: If Microsoft asks for an admin's approval or shows an AADSTS error, pass that on to whoever runs Steward.
sign_in_link: |-
  Open this link within 15 minutes and allow access. It's for you alone, so don't pass it on.
  {link}
sign_in_link_paste: |-
  Open this link within 15 minutes and allow access. Your browser will then show an error page: copy that page's address and send it to me here.
  {link}
sign_in_lapsed: That sign-in has expired, was already used, or isn't yours, so nothing was changed. Send `{/}connect` for a new link.
google_declined: Google didn't give me access to your calendar, so nothing was changed. Send `{/}connect google` and tick both calendar boxes.
google_down: I couldn't get an answer from Google, so nothing was changed. Try `{/}connect google` again in a few minutes.
outlook_declined: Microsoft didn't give me access to your calendar, so nothing was changed. Send `{/}connect outlook` and choose Accept.
outlook_down: I couldn't read your calendar from Microsoft, so nothing was changed. Check that the account has a mailbox, and try `{/}connect outlook` again in a few minutes.
outlook_consent: I've destroyed my sign-in. To take Steward off Microsoft's own list too, go to myapps.microsoft.com.
not_connected: "I couldn't connect, so nothing was changed. {cause}"
misconfigured: "I can't sync **{name}**, so I'm showing my last copy and holding your changes. {cause}"
fault_bad_client: "{service} doesn't accept this Steward's client id and secret, which may have expired. Ask whoever runs it to run `steward doctor`."
fault_wrong_redirect: "{service} doesn't know this Steward's redirect address. Ask whoever runs it to run `steward doctor`, which shows the one to register."
fault_api_disabled: The Google Calendar API isn't enabled in this Steward's Google Cloud project. Ask whoever runs it to enable it.
fault_testing: This Steward's Google app is still in testing, so Google will sign you out within 7 days. Ask whoever runs it to publish the app.
fault_needs_admin: Your organisation's admin has to approve Steward for {service} first. Please ask them.
page_done: Thank you. Steward will finish this in its chat with {person}, so you can close this tab.
page_lapsed: This link has expired or was already used. Ask Steward to connect your calendar again.

not_here: Please connect calendars in a private chat with me; nothing was changed. Others here may have seen that message, so delete it if it's still there, and change the password or address.
wrong_login_caldav: The server didn't accept that user name and password, so nothing was changed. iCloud and Fastmail need an app password, not your usual one.
wrong_login_feed: That address asks for a sign-in, so nothing was changed. Use the calendar's published .ics link, or `{/}connect caldav ADDRESS USER PASSWORD`.
no_calendar_caldav: I found no calendar at that address, so nothing was changed. Check your provider's CalDAV address, and that the account has a calendar.
no_calendar_feed: That address doesn't lead to a calendar, so nothing was changed. Look for a link that ends in .ics or starts with webcal://.
bad_address: I can't follow that address, so nothing was changed. It should look like `https://example.com/calendar`.
private_address: That address is on a private network, which I'm not allowed to reach, so nothing was changed. Whoever runs Steward can allow it with STEWARD_ALLOW_PRIVATE_URLS=1.
too_large: That calendar is over 64 MB, which is more than I can take, so nothing was changed. Try publishing a shorter period.
unreachable: I couldn't reach that server, so nothing was changed. Check the address, or try again in a few minutes.
too_many: You already have {limit} connections, the most I can keep, so nothing was changed. `{/}disconnect` one first.
connected:
  one: Connected **{name}**, with 1 event.
  other: Connected **{name}**, with {count} events.
connected_unread: Connected **{name}**, but I couldn't read all of it yet. I'll keep trying; `{/}calendars` shows how it stands.
only_read: I can read it, but not change it.
delete_it: If you can still see your message, delete it, since it gives access to your calendar.

none: You have no calendar connected, so your events are in my built-in one. `{/}connect` adds your own.
heading: "**Your calendars**"
line: "• **{name}** ({source}): {state}"
line_read_only: "• **{name}** ({source}, read-only): {state}"
source_caldav: CalDAV
source_google: Google
source_outlook: Outlook
source_feed: subscribed
state_fresh: synced just now
state_synced: synced {age} ago
state_down: can't be reached; my copy is {age} old
state_unread: not read yet
state_signed_out: signed out; `{/}connect` it again
aside: leaves you free
left_aside: "Events in **{names}** are shown but leave you free, as they aren't your own. `{/}calendars` can change that."
which_count_button: Which count?
which_count: Which calendar should count as your time, or stop counting?
count_button: Count {name}
uncount_button: Don't count {name}
now_counts: Events in **{name}** now count as your time.
now_aside: Events in **{name}** now leave you free. I'll still show them, with the calendar's name.
sync_button: Sync now
disconnect_button: Disconnect
goes_to: New events go to **{name}**.
goes_to_built_in: New events go to my built-in calendar.
which: Which calendar should they go to?
use: Use {name}
use_built_in: Use built-in
read_only: I can only read **{name}**, so nothing was changed. `{/}calendars` shows the others.
confirm_disconnect: Disconnect **{name}**? I'll forget the sign-in and my copy of the events. Nothing is deleted from the calendar itself.
disconnected: Disconnected **{name}**.

saved: Saved in **{name}**.
rest_saved: Your other changes are saved in **{name}**.
on_its_way: It isn't in **{name}** yet. I'll keep trying, and tell you once it is.
overtaken: "**{name}** has another version than the one I sent, so your change may not be there. Please have a look."
conflict: "**{title}** was changed in {name} in the meantime, so I kept that version and didn't apply your change. Have a look, and tell me again if you still want it."
conflict_deleted: "**{title}** was deleted from {name} in the meantime, so I didn't apply your change. Tell me if you'd like it scheduled again."
refused: "{name} didn't accept your change to **{title}**, so it stays as that calendar has it. You may need to ask its organiser."
not_deleted: "{name} still has **{title}**, so it isn't cancelled. Try again, or delete it there."
not_applied: "{name} didn't store **{title}** as I sent it, so I'm showing its version. Have a look, and change it there if it's still wrong."
repeat: "{name} can't hold that repeat, so **{title}** stays as it was. It takes one daily, weekly, monthly or yearly pattern, at one time of day."
repeat_rescued: "{name} can't hold that repeat: it takes one daily, weekly, monthly or yearly pattern, at one time of day. I've kept **{title}** in my built-in calendar instead."
rescued: "**{title}** couldn't be saved in {name}, so I've kept it in my built-in calendar."
unsent: I can't reach **{name}** right now, so your latest change isn't there yet. I've kept it, and will tell you once it's sent.
unknown: I sent your change to **{name}** but got no answer, so I don't know yet whether it arrived. I'll find out and tell you; there's no need to repeat it.
caught_up: I've reached **{name}** again, and everything else is in step.
arrived: I've reached **{name}** again, and all your changes are there now.
just_changed: "Your calendar has changed since my last sync. Here it is as it stands:"
signed_out_caldav: "**{name}** no longer accepts your password, so I'm showing my last copy and holding your changes. `{/}connect` it again with a new app password."
signed_out_google: Google has withdrawn my access to **{name}**, so I'm showing my last copy and holding your changes. Send `{/}connect google` to sign in again.
signed_out_outlook: Microsoft has withdrawn my access to **{name}**, so I'm showing my last copy and holding your changes. Send `{/}connect outlook` to sign in again.
signed_out_feed: The address of **{name}** no longer works, so I'm showing my last copy. `{/}disconnect` it, and `{/}connect` its new address.
gone: "**{name}** is no longer in your account, so I've stopped showing it."
chosen_gone: "**{name}** is no longer in your account, so new events go to my built-in calendar. `{/}calendars` lets you choose another."
skipped:
  one: "I couldn't read one event in {name}, and left it out: {titles}"
  other: "I couldn't read {count} events in {name}, and left them out: {titles}"
