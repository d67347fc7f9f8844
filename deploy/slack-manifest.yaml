# Paste this at https://api.slack.com/apps: Create New App, From a manifest. See docs/slack.md.
display_information:
  name: Steward
  description: Reminders, todos, calendar and memory, private to each person
  background_color: "#1f3a3d"
features:
  # Optional: adds suggested prompts and a working status, but guests cannot use an agent.
  # agent_view:
  #   agent_description: Reminders, todos, calendar and memory, private to each person
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Steward
    always_online: true
  shortcuts:
    - name: Remind me about this
      type: message
      callback_id: remind
      description: Make a private reminder from this message
  slash_commands:
    - command: /steward
      description: Ask Steward anything
      usage_hint: remind me tomorrow at 3pm to call the dentist
      should_escape: true
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - assistant:write
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - files:write
      - groups:history
      - groups:read
      - im:history
      - im:write
      - mpim:history
      - mpim:read
      - pins:write
      - reactions:read
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - app_uninstalled
      - member_joined_channel
      - member_left_channel
      - message.channels
      - message.groups
      - message.im
      - message.mpim
      - reaction_added
      - tokens_revoked
      - user_change
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  token_rotation_enabled: false
