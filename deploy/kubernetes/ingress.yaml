apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: woundledger
spec:
  tls:
    - hosts: [wounds.example.com]
      secretName: woundledger-tls
  rules:
    - host: wounds.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: woundledger
                port: {name: web}
