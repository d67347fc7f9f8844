added: "Added to your list: **{title}**"
known: "That message is on your list already: **{title}**"
wordless: Look at this message
unreadable: I couldn't read the message that you reacted to, so I made no todo. Forward it to me instead.
