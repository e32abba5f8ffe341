apiVersion: v1
kind: Service
metadata:
  name: woundledger
spec:
  selector: {app.kubernetes.io/name: woundledger}
  ports:
    - {name: web, port: 8750, targetPort: web, appProtocol: http}
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: kubernetes.io/h2c}
