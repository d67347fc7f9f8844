from steward_integrations.documents.process import serve

serve()
