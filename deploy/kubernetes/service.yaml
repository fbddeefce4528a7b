apiVersion: v1
kind: Service
metadata:
  name: brushwork
spec:
  ports:
    - { name: http, port: 80, targetPort: http }
