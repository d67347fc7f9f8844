command_usage: See what the AI models have cost
no_model: No AI model is set up here, so everything you've asked has cost $0.
amount: "{dollars} ({tokens} tokens)"
yours: |-
  **Your model use**
  Today: {today}, of {budget} a day
  Last {days} days: {month}
everyone: |-
  **Everyone here**
  Today (UTC): {today}, under a cap of {budget} a day for this installation
  Last {days} days: {month}
ample: Everyday requests use no model, and cost nothing.
low: Today's budget is nearly used up, so I'm using the lighter model until tomorrow.
spent: Your budget is used up until tomorrow. Reminders, todos, calendar and memory still work.
all_spent: The budget that everyone shares is used up until midnight UTC. Reminders, todos, calendar and memory still work.

meanwhile_outage: I can't reach my AI model right now, so here is my own best guess.
meanwhile_rejected: My AI model's provider turned that request down, so here is my own best guess.
meanwhile_spent: Your budget for my AI model is used up until tomorrow, so I'm making my own best guess.
meanwhile_all_spent: The shared budget for my AI model is used up until midnight UTC, so here is my own best guess.
cannot_outage: I can't reach my AI model right now. Nothing was changed. Please try again in a few minutes. Reminders, todos, calendar and memory still work, and `{/}help` has examples.
cannot_rejected: My AI model's provider turned that request down. Nothing was changed. If it keeps happening, an admin should check the key and the account. Reminders, todos, calendar and memory still work.
cannot_spent: That needs my AI model, and your daily budget for it is used up until tomorrow. Nothing was changed. Reminders, todos, calendar and memory are free and still work. `{/}help` has examples, and `{/}usage` the figures.
cannot_all_spent: That needs my AI model, and the daily budget that everyone shares is used up until midnight UTC. Nothing was changed. Reminders, todos, calendar and memory are free and still work. `{/}help` has examples.
cannot_no_model: That takes an AI model, and none is set up here. Nothing was changed. An admin can set ANTHROPIC_API_KEY.
cannot_switched_off: That takes an AI model, and you've switched those off. Nothing was changed. Say `turn models on` to allow it.
out_of_credit: The AI model's account is out of credit, or at its spend limit. Whoever runs me can top it up with the provider. Reminders, todos, calendar and memory work as usual. I'll tell you only this once.
person: "• {name}: {month}"
someone: Someone
