"""Plans a day or a week around its meetings, with focus time and habits."""
