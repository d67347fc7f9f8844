"""Tools from plug-ins and servers, under the same rules as Steward's own."""
