apiVersion: v2
name: podfate
description: Says why pods failed, and stops the Jobs that no retry can help
type: application
version: 0.1.0
appVersion: latest
kubeVersion: ">=1.30.0-0"
home: https://github.com/podfate/podfate
