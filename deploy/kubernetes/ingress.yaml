# The controller must pass websockets and bodies of up to 210 MB. Each has its own setting for that.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: brushwork
spec:
  tls:
    - hosts: ["*.wellness.example.com"]
      secretName: brushwork-tls
  rules:
    - host: "*.wellness.example.com"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: brushwork, port: { name: http } }
