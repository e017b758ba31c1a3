"""The search lab: a view of the page that shows the searches at work. Loaded on first use."""
