apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: brushwork
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: brushwork }
