title: ingress-nginx is retired
why: >-
  The Kubernetes project ended the maintenance of ingress-nginx in March 2026. Installed copies keep
  running, but get no security fixes, and the last version, 1.15, was tested up to Kubernetes 1.35.
looks_at: >-
  Deployments and DaemonSets that run the image `ingress-nginx/controller`, and IngressClasses of
  `k8s.io/ingress-nginx` where no such workload is found. F5's NGINX controller, a class that is
  merely named `nginx`, and the Ingress API itself are no finding.
references:
  - https://kubernetes.io/blog/2025/11/11/ingress-nginx-retirement/
  - https://github.com/kubernetes/ingress-nginx
facts:
  controllers:
    reads: &workloads [apps/Deployment, apps/DaemonSet]
    collect: &runs >-
      object.?spec.?template.?spec.?containers.orValue([]).map(c, c.?image.orValue('').contains('nginx'), image(c.image))
        .filter(i, i.repository.matches('(^|/)(ingress-nginx[/-]controller(-chroot)?|kubernetes-ingress-controller/nginx-ingress-controller)$') && !i.tag.matches('^v?1[.](1[6-9]|[2-9][0-9])[.]'))
        .map(i, i.name)
  annotated:
    reads: {kind: networking.k8s.io/Ingress, metadata_only: true}
    collect: >-
      object.metadata.?annotations.orValue({}).exists(key, key.startsWith('nginx.ingress.kubernetes.io/'))
        ? [object.metadata.?namespace.orValue('') + '/' + object.metadata.name] : []
cases:
  - name: controller
    reads: *workloads
    origins: [live, file]
    timeline: &any [{effect: deprecated}]
    match: *runs
    subject: controller
    message: >-
      runs ingress-nginx, which gets no security fixes after March 2026{{ cluster.target >= 36
      ? ' and was never tested beyond 1.35' : '' }}
    fix: >-
      Move to a Gateway API implementation or another Ingress controller.{{
      known.annotated && size(facts.annotated) > 0
      ? ' Ingresses with `nginx.ingress.kubernetes.io/` annotations to translate: ' + string(size(facts.annotated)) + '.' : '' }}
    advice: Move to a Gateway API implementation or another Ingress controller.

  - name: class
    reads: networking.k8s.io/IngressClass
    origins: [live]
    timeline: *any
    at_most: info
    match: object.?spec.?controller.orValue('') == 'k8s.io/ingress-nginx'
    confirm: size(facts.controllers) == 0
    message: >-
      names the retired ingress-nginx as its controller, but no workload runs upstream's image
    fix: >-
      If a renamed copy serves it, move to another controller. If a fork or a vendor's build does,
      ask how long that is supported. If nothing does, delete the class.

examples:
  - name: the controller and its class are one problem
    from: '1.35'
    objects:
      - &controller
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: controller, namespace: ingress}
        spec: {template: {spec: {containers: [{name: main, image: 'registry.k8s.io/ingress-nginx/controller:v1.15.1@sha256:ab'}]}}}
      - &class {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}, spec: {controller: k8s.io/ingress-nginx}}
      - apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata: {name: web, namespace: shop, annotations: {nginx.ingress.kubernetes.io/rewrite-target: /}}
    expect:
      - {case: controller, severity: warning, message: never tested beyond 1.35, fix: 'translate: 1.'}

  - name: a rendered chart
    from: '1.33'
    files:
      nginx.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: controller}
        spec: {template: {spec: {containers: [{name: main, image: 'registry.k8s.io/ingress-nginx/controller:v1.12.0'}]}}}
    expect:
      - {case: controller, severity: warning, object: Deployment controller}

  - name: a fork with a version that upstream never had
    from: '1.33'
    objects:
      - *class
      - {<<: *controller, spec: {template: {spec: {containers: [{name: main, image: 'vendor.example/ingress-nginx/controller:v1.16.0'}]}}}}
    expect:
      - {case: class, severity: info}

  - name: F5's controller
    from: '1.33'
    objects:
      - {<<: *class, spec: {controller: nginx.org/ingress-controller}}
      - {<<: *controller, spec: {template: {spec: {containers: [{name: main, image: 'nginx/nginx-ingress:5.0.0'}]}}}}
    expect: []
    outcome: passed

  - name: the image's first home
    from: '1.21'
    objects:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: nginx, namespace: edge}
        spec: {template: {spec: {containers: [{name: main, image: 'quay.io/kubernetes-ingress-controller/nginx-ingress-controller:0.30.0'}]}}}
    expect:
      - {case: controller, severity: warning}
