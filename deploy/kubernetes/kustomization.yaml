# Two nodes on your own PostgreSQL and S3 bucket. Replace the example values here and in
# ingress.yaml, and make the `brushwork-secrets` secret, as docs/operations.md describes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: brushwork

resources:
  - deployment.yaml
  - disruption-budget.yaml
  - service.yaml
  - ingress.yaml

labels:
  - pairs: { app.kubernetes.io/name: brushwork }
    includeSelectors: true

images:
  - name: brushwork
    newName: registry.example.com/brushwork
    newTag: 0.1.0

configMapGenerator:
  - name: brushwork-settings
    literals:
      - BASE_DOMAIN=wellness.example.com
      # The range of the ingress controller's pods.
      - TRUSTED_PROXIES=10.244.0.0/16
      - MAIL_FROM=Wellness <wellness@example.com>
      - S3_BUCKET=brushwork
      - S3_REGION=us-east-1
      - METRICS_PORT=9464
      # Time for the ingress to stop sending requests to a pod that is leaving.
      - SHUTDOWN_DELAY_SECONDS=5
